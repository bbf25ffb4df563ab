/* Where a ball can go. */
#pragma once

#include "scene/overlap-index.h"
#include "scene/scene.h"

/* A ball of the world, other than `except`, that `ball` overlaps; or NO_BALL. */
uint32_t placement_find_overlap(const World *world, const Ball *ball, uint32_t except);

/* The nearest point to `centre` where a ball of that radius is inside the walls, and on the line
 * of a one-dimensional scene. */
Vec2 placement_confine(const Scene *scene, Vec2 centre, double radius);

/* The corners of the least box that holds the table and every ball. */
void placement_get_extent(const World *world, Vec2 *low, Vec2 *high);

/* The centre of a ball of that radius which touches `ball` in that unit direction. */
Vec2 placement_beside(const Ball *ball, double radius, Vec2 direction);

/* Where `ball` touches `obstacle`, on the side where it is now. */
Vec2 placement_touching(const Ball *ball, const Ball *obstacle);

/* Moves `ball`, if it must, to a free place nearby. With a crowd, it is one of the scene's own and
 * avoids only the crowd; without, it is new and avoids them all. False when none is found. */
bool placement_find(const Scene *scene, const OverlapIndex *overlaps, Ball *ball);

/* The ball's centre, moved straight out of a cushion that it crosses, if any. */
Vec2 placement_off_cushion(const Table *table, const Ball *ball);
