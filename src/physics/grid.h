/* Finds the balls near a ball.
 *
 * Cells are at least one diameter wide, so a ball can touch only those in the nine cells around
 * it. The lines are drawn where the balls are, and the outer cells have no far side: a crowd on a
 * huge table, or on none, costs no more than a gas. A few balls much larger than the rest are
 * giants, which stay out of the cells and are near everything. */
#pragma once

#include "physics/body.h"

typedef struct {
    uint32_t cell; /* 0 for a giant */
    uint32_t column, row;
} Place;

typedef struct {
    uint32_t ball_count;
    double *column_edges, *row_edges; /* column c lies between edges c and c + 1 */
    uint32_t stride;                  /* cells a row, with an empty one at each end */
    uint32_t *heads, *next;           /* a linked list of balls a cell */
    Place *places;
    uint32_t *giants;
    uint32_t giant_count;
    uint32_t *found;   /* the result of the latest search, for the caller to use as it likes */
    uint64_t crowding; /* how many balls the searches have met beyond the usual few */
} Grid;

/* Balls whose rims are up to `margin` apart count as near, too. */
Grid *grid_new(const Body *bodies, uint32_t count, Instant now, double margin);
void grid_free(Grid *grid);

/* Lists the balls near one, itself not included, in `found`. Returns how many. */
uint32_t grid_find_near(Grid *grid, uint32_t ball);

/* When the ball leaves its cell, and by which side. */
Instant grid_exit(const Grid *grid, uint32_t ball, const Body *body, Wall *side);

/* Moves a ball to the next cell, and lists only the balls that this brings near. */
uint32_t grid_cross(Grid *grid, uint32_t ball, Wall side);

/* True once a new grid would cost less than this one has wasted. */
static inline bool grid_is_worn(const Grid *grid)
{
    return grid->crowding > 500 * (uint64_t)grid->ball_count;
}
