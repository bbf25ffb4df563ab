/* Changes to a draft's pairs of balls that have a law of their own. */
#pragma once

#include "physics/world.h"

void pairs_sort(World *world);

/* The two indices may come in either order. */
void pairs_set(World *world, uint32_t a, uint32_t b, double restitution);
void pairs_set_stick(World *world, uint32_t a, uint32_t b);
void pairs_unset(World *world, uint32_t a, uint32_t b);

/* Drops that ball's pairs, and renumbers the balls after it. */
void pairs_remove_ball(World *world, uint32_t index);
