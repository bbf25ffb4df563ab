/* Finds the balls near a ball.
 *
 * Cells are at least one diameter wide, so a ball can touch only those in the nine cells around
 * it. The lines are drawn where the balls are, and the outer cells have no far side: a crowd on a
 * huge table, or on none, costs no more than a gas. A few balls much larger than the rest are
 * giants, which stay out of the cells and are near everything. */
#pragma once

#include "physics/flight.h"

#include <glib.h>

/* A cell's head is its first ball, with GRID_SHARED added if it holds more, which is rare. */
#define GRID_SHARED 0x20000000U
#define GRID_EMPTY 0x40000000U /* ends a cell's list too */

typedef struct {
    uint32_t cell; /* 0 for a giant */
    uint32_t column, row;
    uint32_t next; /* in the same cell */
} GridPlace;

typedef struct {
    uint32_t ball_count;
    double *column_edges, *row_edges; /* column c lies between edges c and c + 1 */
    uint32_t columns, rows, inner_columns, inner_rows;
    double reach;    /* a little more than the radius of any ball in the cells */
    uint32_t stride; /* cells a row, with an empty one at each end */
    uint32_t *heads;
    GridPlace *places;
    uint32_t *giants;
    uint32_t giant_count;
    uint32_t *found;   /* the result of the latest search, for the caller to use as it likes */
    uint64_t crowding; /* how many balls the searches have met beyond the usual few */
} Grid;

/* Balls whose rims are up to `margin` apart count as near, too. */
Grid *grid_new(const Flight *flights, uint32_t count, Instant now, double margin);
void grid_free(Grid *grid);

uint32_t grid_find_column(const Grid *grid, double x);
uint32_t grid_find_row(const Grid *grid, double y);

static inline uint32_t grid_cell(const Grid *grid, uint32_t column, uint32_t row)
{
    return (row + 1) * grid->stride + column + 1;
}

static inline size_t grid_count_cells(const Grid *grid)
{
    return (size_t)grid->stride * (grid->rows + 2);
}

/* Lists the balls near one in `found`. Returns how many. */
uint32_t grid_find_near(Grid *grid, uint32_t ball);

/* Lists the balls near a and then those near b, but neither of the two. Returns how many in all. */
uint32_t grid_find_near_pair(Grid *grid, uint32_t a, uint32_t b, uint32_t *near_a);

/* Starts loading the cells round a ball. */
G_ALWAYS_INLINE static inline void grid_prefetch_heads(const Grid *grid, uint32_t ball)
{
    const uint32_t cell = MAX(grid->places[ball].cell, grid->stride); /* a giant has none */
    __builtin_prefetch(&grid->heads[cell - grid->stride]);
    __builtin_prefetch(&grid->heads[cell]);
    __builtin_prefetch(&grid->heads[cell + grid->stride]);
}

/* Starts loading the flights in the cells that will be round a ball after this step, or none. */
G_ALWAYS_INLINE static inline void grid_prefetch_flights(const Grid *grid, uint32_t ball,
                                                         int32_t step, const Flight *flights)
{
    const ptrdiff_t stride = grid->stride;
    const uint32_t *middle = &grid->heads[MAX(grid->places[ball].cell + step, grid->stride + 1)];
    const ptrdiff_t round[] = {-stride - 1, -stride,    1 - stride, -1,
                               1,           stride - 1, stride,     stride + 1};
#pragma GCC unroll 8
    for (size_t i = 0; i < G_N_ELEMENTS(round); i++) {
        __builtin_prefetch(&flights[middle[round[i]] % GRID_SHARED]);
    }
}

/* The sign of a zero picks an edge that is never reached, unless the ball is on it already. A
 * least time of 0 would compile to a branch. */
static inline double time_to_edge(const double *edges, double position, double velocity)
{
    return larger((edges[!signbit(velocity)] - position) / velocity, DBL_MIN);
}

/* When the ball leaves its cell. `step` gets what leads from that cell to the next. */
G_ALWAYS_INLINE static inline Instant grid_exit(const Grid *grid, uint32_t ball,
                                                const Flight *flight, int32_t *step)
{
    const GridPlace *place = &grid->places[ball];
    if (G_UNLIKELY(place->cell == 0)) {
        return NEVER;
    }
    const Vec2 position = flight->ball.position;
    const Vec2 velocity = flight->ball.velocity;
    const double across = time_to_edge(grid->column_edges + place->column, position.x, velocity.x);
    const double up = time_to_edge(grid->row_edges + place->row, position.y, velocity.y);
    const int32_t steps[] = {signbit(velocity.x) ? -1 : 1,
                             (signbit(velocity.y) ? -1 : 1) * (int32_t)grid->stride};
    *step = steps[up < across];
    return instant_after(flight->stamp, smaller(up, across));
}

/* Moves a ball to the next cell, and lists only the balls that this brings near. */
uint32_t grid_cross(Grid *grid, uint32_t ball, int32_t step);

/* Only a ball in an outer cell, or a giant, can touch a wall. */
static inline bool grid_is_outer(const Grid *grid, uint32_t ball)
{
    const GridPlace *place = &grid->places[ball];
    return place->column - 1 >= grid->inner_columns || place->row - 1 >= grid->inner_rows;
}

/* True once it has wasted more than that many new grids would cost. */
static inline bool grid_is_worn(const Grid *grid, uint64_t patience)
{
    return grid->crowding > 500 * patience * grid->ball_count;
}
