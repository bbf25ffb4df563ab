/* Disjoint sets of the numbers from 0. Each number has a parent, and a set is named by its least
 * member, which is its own parent. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Every number starts alone. */
uint32_t *sets_new(uint32_t count);

static inline uint32_t sets_find(uint32_t *parents, uint32_t member)
{
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

/* False if they were in one set already. */
static inline bool sets_join(uint32_t *parents, uint32_t a, uint32_t b)
{
    const uint32_t one = sets_find(parents, a);
    const uint32_t other = sets_find(parents, b);
    parents[MAX(one, other)] = MIN(one, other);
    return one != other;
}
