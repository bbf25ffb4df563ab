/* The balls of a scene that start stuck together, for good or until an explosion. */
#pragma once

#include "scene/scene.h"

/* For the validator, once the balls themselves are known to be valid. */
bool bonds_check(const World *world, GError **error);

/* The bonds of that ball's body, each with `a` the end nearer to the ball, and after the bond that
 * leads there. It is empty for a loose ball. */
GArray *bonds_dup_walk(const World *world, uint32_t ball);

/* Changes to a draft. */

/* Drops the bond or the explosion of these two, in either order. */
void bonds_unset(World *world, uint32_t a, uint32_t b);

/* Drops that ball's bonds and explosions, and renumbers the balls after it. */
void bonds_remove_ball(World *world, uint32_t index);

/* Brings the rest of a body along with one ball that has changed. They take its velocity, and touch
 * each other in the directions that they did `before`. */
void bonds_follow(World *world, const World *before, uint32_t ball);
