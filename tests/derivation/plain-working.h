/* The working of a collision that comes from no run. */
#pragma once

#include "derivation/derive.h"

/* For balls with no names. `rounds` is more than 1 for a summed-up collapse. */
static inline Working *working_new(const Collision *collision, uint64_t number, uint64_t rounds,
                                   Style style)
{
    const Entry entry = {.collision = (Collision *)collision, .number = number, .rounds = rounds};
    return working_new_for_entry(&entry, collision, NULL, style, (Brief){0}, 0);
}
