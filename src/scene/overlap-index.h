/* Finds overlaps among many balls of any sizes, in constant time a ball. */
#pragma once

#include "physics/world.h"

#define NO_BALL UINT32_MAX

/* Whether two balls are closer than touching. */
bool balls_overlap(const Ball *a, const Ball *b);

typedef struct OverlapIndex OverlapIndex;

/* Starts empty, and borrows the balls. Each is to be looked up and then added in the order of
 * overlap_index_get_order(), and added only where it overlaps none. */
OverlapIndex *overlap_index_new(const Ball *balls, uint32_t count);
void overlap_index_free(OverlapIndex *overlaps);

/* Every index: the larger sizes first, and in order of index within a size. */
const uint32_t *overlap_index_get_order(const OverlapIndex *overlaps);

/* An added ball that `ball` overlaps, or NO_BALL. */
uint32_t overlap_index_find(const OverlapIndex *overlaps, const Ball *ball);
void overlap_index_add(OverlapIndex *overlaps, uint32_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OverlapIndex, overlap_index_free)
