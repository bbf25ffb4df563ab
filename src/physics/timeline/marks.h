/* When collisions happen, only as finely as a slider that starts at 0 can show it. The memory grows
 * with the logarithm of the time, not with the collisions. */
#pragma once

#include "physics/timeline/timeline.h"

typedef struct {
    GArray *walls, *balls; /* of times, in order */
} Marks;

void marks_init(Marks *marks);
void marks_clear(Marks *marks);

void marks_add(Marks *marks, const Collision *collision);
void marks_slice(const Marks *marks, double until, Mark *slices, size_t count);
