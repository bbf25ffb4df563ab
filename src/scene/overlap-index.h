/* Finds overlaps among many balls of any sizes, in constant time a ball. */
#pragma once

#include "physics/world.h"

#define NO_BALL UINT32_MAX

/* Whether two balls are closer than touching. */
bool balls_overlap(const Ball *a, const Ball *b);

typedef struct Crowd Crowd;

/* Starts empty, and borrows the balls. Each is to be looked up and then added in the order of
 * crowd_get_order(), and added only where it overlaps none. */
Crowd *crowd_new(const Ball *balls, uint32_t count);
void crowd_free(Crowd *crowd);

/* Every index: the larger sizes first, and in order of index within a size. */
const uint32_t *crowd_get_order(const Crowd *crowd);

/* An added ball that `ball` overlaps, or NO_BALL. */
uint32_t crowd_find_overlap(const Crowd *crowd, const Ball *ball);
void crowd_add(Crowd *crowd, uint32_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Crowd, crowd_free)
