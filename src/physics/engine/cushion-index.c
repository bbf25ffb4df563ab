#include "physics/engine/cushion-index.h"

/* Counts a cushion in a cell or, once there is room, lists it there. */
static void note(CushionIndex *index, size_t cell, uint16_t cushion)
{
    if (index->cushions == NULL) {
        index->starts[cell]++;
    } else {
        index->cushions[--index->starts[cell]] = cushion;
    }
}

/* In each row, the cells within reach of the part of the cushion that is within reach of the row.
 */
static void trace(CushionIndex *index, const Grid *grid, const Table *table, uint16_t cushion)
{
    const Vec2 from = table->cushions[cushion].from;
    const Vec2 span = vec2_sub(table->cushions[cushion].to, from);
    const double reach = grid->reach;
    const uint32_t last_row = grid_find_row(grid, from.y + larger(span.y, 0) + reach);
    for (uint32_t row = grid_find_row(grid, from.y + smaller(span.y, 0) - reach); row <= last_row;
         row++) {
        const double low = span.y != 0 ? (grid->row_edges[row] - reach - from.y) / span.y : 0;
        const double high = span.y != 0 ? (grid->row_edges[row + 1] + reach - from.y) / span.y : 1;
        const double one = from.x + span.x * CLAMP(low, 0, 1);
        const double other = from.x + span.x * CLAMP(high, 0, 1);
        const uint32_t last = grid_find_column(grid, larger(one, other) + reach);
        for (uint32_t column = grid_find_column(grid, smaller(one, other) - reach); column <= last;
             column++) {
            note(index, grid_cell(grid, column, row), cushion);
        }
    }
    note(index, 0, cushion);
}

static void trace_all(CushionIndex *index, const Grid *grid, const Table *table)
{
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        trace(index, grid, table, (uint16_t)i);
    }
}

CushionIndex cushion_index_new(const Grid *grid, const Table *table)
{
    CushionIndex index = {0};
    if (table->cushion_count == 0) {
        return index;
    }
    const size_t cells = grid_count_cells(grid);
    index.starts = g_new0(uint32_t, cells + 1);
    trace_all(&index, grid, table);
    for (size_t cell = 0; cell < cells; cell++) {
        index.starts[cell + 1] += index.starts[cell];
    }
    index.cushions = g_new(uint16_t, index.starts[cells]);
    trace_all(&index, grid, table);
    return index;
}

void cushion_index_clear(CushionIndex *index)
{
    g_clear_pointer(&index->starts, g_free);
    g_clear_pointer(&index->cushions, g_free);
}
