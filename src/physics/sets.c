#include "physics/sets.h"

uint32_t *sets_new(uint32_t count)
{
    uint32_t *parents = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = i;
    }
    return parents;
}
