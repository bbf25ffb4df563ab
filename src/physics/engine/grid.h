/* Finds the balls near a ball.
 *
 * Cells are at least one diameter wide, so a ball can touch only those in the nine cells around
 * it. The lines are drawn where the balls are, and the outer cells have no far side: a crowd on a
 * huge table, or on none, costs no more than a gas. A few balls much larger than the rest are
 * giants, which stay out of the cells and are near everything. */
#pragma once

#include "physics/flight.h"

#include <glib.h>

typedef struct {
    uint32_t cell; /* 0 for a giant */
    uint32_t column, row;
    uint32_t next; /* in the same cell */
} BlockPlace;

typedef struct {
    uint32_t ball_count;
    double *column_edges, *row_edges; /* column c lies between edges c and c + 1 */
    uint32_t columns, rows;
    double reach;    /* a little more than the radius of any ball in the cells */
    uint32_t stride; /* cells a row, with an empty one at each end */
    uint32_t *heads; /* the first ball of each cell */
    BlockPlace *places;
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

/* Starts loading the cells that the next search round this ball will read. */
G_ALWAYS_INLINE static inline void grid_prefetch_near(const Grid *grid, uint32_t ball)
{
    const uint32_t cell = MAX(grid->places[ball].cell, grid->stride); /* a giant has none */
    __builtin_prefetch(&grid->heads[cell - grid->stride]);
    __builtin_prefetch(&grid->heads[cell]);
    __builtin_prefetch(&grid->heads[cell + grid->stride]);
}

static inline double time_to_edge(const double *edges, double position, double velocity)
{
    return G_LIKELY(fabs(velocity) > 0) ? (edges[velocity > 0] - position) / velocity : INFINITY;
}

/* When the ball leaves its cell, and by which side. */
G_ALWAYS_INLINE static inline Instant grid_exit(const Grid *grid, uint32_t ball,
                                                const Flight *flight, Wall *side)
{
    const BlockPlace *place = &grid->places[ball];
    if (G_UNLIKELY(place->cell == 0)) {
        return NEVER;
    }
    const Vec2 position = flight->ball.position;
    const Vec2 velocity = flight->ball.velocity;
    const double across = time_to_edge(grid->column_edges + place->column, position.x, velocity.x);
    const double up = time_to_edge(grid->row_edges + place->row, position.y, velocity.y);
    const Wall sides[] = {WALL_LEFT + (velocity.x > 0), WALL_BOTTOM + (velocity.y > 0)};
    *side = sides[up < across];
    return instant_after(flight->stamp, larger(smaller(up, across), 0));
}

/* Moves a ball to the next cell, and lists only the balls that this brings near. */
uint32_t grid_cross(Grid *grid, uint32_t ball, Wall side);

/* Only a ball in an outer cell, or a giant, can touch a wall. */
static inline bool grid_is_outer(const Grid *grid, uint32_t ball)
{
    const BlockPlace *place = &grid->places[ball];
    return place->column == 0 || place->row == 0 || place->column == grid->columns - 1 ||
           place->row == grid->rows - 1;
}

/* True once it has wasted more than that many new grids would cost. */
static inline bool grid_is_worn(const Grid *grid, uint64_t patience)
{
    return grid->crowding > 500 * patience * grid->ball_count;
}
