/* For each cell of a grid, the cushions that a ball in it can touch. A giant can touch them all. */
#pragma once

#include "physics/engine/grid.h"

typedef struct {
    uint32_t *starts; /* cell c has the cushions from starts[c] up to starts[c + 1] */
    uint16_t *cushions;
} CushionIndex;

/* It holds nothing if the table has no cushions. */
CushionIndex cushion_index_new(const Grid *grid, const Table *table);
void cushion_index_clear(CushionIndex *index);

typedef struct {
    const uint16_t *cushions;
    uint32_t count;
} CushionList;

static inline CushionList cushion_index_find(const CushionIndex *index, uint32_t cell)
{
    if (index->starts == NULL) {
        return (CushionList){0};
    }
    const uint32_t start = index->starts[cell];
    return (CushionList){index->cushions + start, index->starts[cell + 1] - start};
}
