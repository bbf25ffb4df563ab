/* What a drag makes of the pointer's aim: a value that is legal in the scene, and moves nothing
 * but the ball's own body. It snaps to multiples of `step`, and to whatever is special within a
 * step; 0 does not. */
#pragma once

#include "scene/scene.h"

/* Stops against balls and walls, and snaps to touching them. A free place can always be reached,
 * even beyond another ball. */
Vec2 drag_position(const Scene *scene, uint32_t index, Vec2 aim, double step);

double drag_radius(const Scene *scene, uint32_t index, double aim, double step);

/* Snaps to rest, and to round components or, if `polar`, a round speed and angle. */
Vec2 drag_velocity(const Scene *scene, Vec2 aim, double step, bool polar);
