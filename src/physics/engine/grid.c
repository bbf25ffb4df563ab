#include "physics/engine/grid.h"

#include <stdlib.h>

#define FEW_BALLS 10     /* so few are quicker to test than to keep in cells */
#define CELLS_PER_BALL 3 /* at most */
#define USUAL_NEIGHBOURS 16
#define CELL_SLACK 1.001 /* covers the tolerance for touching, and rounding in a crossing */

static int compare_doubles(const void *left, const void *right)
{
    const double l = *(const double *)left;
    const double r = *(const double *)right;
    return (l > r) - (l < r);
}

/* The largest radius that goes in the cells. At most √N balls are larger. */
static double largest_ordinary_radius(const Flight *flights, uint32_t count)
{
    g_autofree double *radii = g_new(double, count);
    for (uint32_t i = 0; i < count; i++) {
        radii[i] = flights[i].ball.radius;
    }
    qsort(radii, count, sizeof *radii, compare_doubles);
    const double limit = 2 * radii[count - (uint32_t)sqrt(count)];
    uint32_t last = count - 1;
    while (radii[last] > limit) {
        last--;
    }
    return radii[last];
}

/* Cuts an axis into strips that are `width` wide and hold `share` balls, or more of either.
 * Returns how many. The outer strips are wide enough to hold any ball that touches a wall. */
static uint32_t cut(const double *sorted, uint32_t count, double width, uint32_t share,
                    double *edges)
{
    uint32_t strips = 0;
    double last = sorted[0];
    uint32_t held = 0;
    edges[strips++] = -INFINITY;
    for (uint32_t i = 0; i + 1 < count; i++) {
        held += sorted[i] >= last;
        const double edge = larger(last + width, sorted[i]);
        if (held >= share && sorted[i + 1] >= edge && sorted[count - 1] >= edge + width / 2) {
            edges[strips++] = last = edge;
            held = 0;
        }
    }
    edges[strips] = INFINITY;
    return strips;
}

static uint32_t strip_of(const double *edges, uint32_t strips, double value)
{
    uint32_t low = 0;
    while (strips > 1) {
        const uint32_t half = strips / 2;
        low += edges[low + half] <= value ? half : 0;
        strips -= half;
    }
    return low;
}

uint32_t grid_find_column(const Grid *grid, double x)
{
    return strip_of(grid->column_edges, grid->columns, x);
}

uint32_t grid_find_row(const Grid *grid, double y)
{
    return strip_of(grid->row_edges, grid->rows, y);
}

static void draw_lines(Grid *grid, const Flight *flights, Instant now, double width)
{
    const uint32_t count = grid->ball_count;
    g_autofree double *xs = g_new(double, count);
    g_autofree double *ys = g_new(double, count);
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 position = flight_position(&flights[i], now);
        xs[i] = position.x;
        ys[i] = position.y;
    }
    qsort(xs, count, sizeof *xs, compare_doubles);
    qsort(ys, count, sizeof *ys, compare_doubles);

    for (uint32_t share = count <= FEW_BALLS ? count : 1;; share += 1 + share / 8) {
        const uint32_t columns = cut(xs, count, width, share, grid->column_edges);
        const uint32_t rows = cut(ys, count, width, share, grid->row_edges);
        if ((uint64_t)columns * rows <= (uint64_t)CELLS_PER_BALL * count) {
            grid->stride = columns + 2;
            grid->columns = columns;
            grid->rows = rows;
            grid->inner_columns = MAX(columns, 2) - 2;
            grid->inner_rows = MAX(rows, 2) - 2;
            return;
        }
    }
}

static inline void enter(Grid *grid, uint32_t ball, uint32_t cell)
{
    GridPlace *place = &grid->places[ball];
    place->cell = cell;
    uint32_t *head = &grid->heads[place->cell];
    const bool alone = *head == GRID_EMPTY;
    place->next = alone ? GRID_EMPTY : *head & ~GRID_SHARED;
    *head = alone ? ball : ball | GRID_SHARED;
}

static inline void leave(Grid *grid, uint32_t ball)
{
    uint32_t *head = &grid->heads[grid->places[ball].cell];
    if (*head == ball) {
        *head = GRID_EMPTY;
        return;
    }
    *head &= ~GRID_SHARED;
    uint32_t *link = head;
    while (*link != ball) {
        link = &grid->places[*link].next;
    }
    *link = grid->places[ball].next;
    *head |= grid->places[*head].next != GRID_EMPTY ? GRID_SHARED : 0;
}

Grid *grid_new(const Flight *flights, uint32_t count, Instant now, double margin)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){
        .ball_count = count,
        .column_edges = g_new(double, count + 1),
        .row_edges = g_new(double, count + 1),
        .places = g_new0(GridPlace, count),
        .giants = g_new(uint32_t, (size_t)sqrt(count)),
        .found = g_new(uint32_t, 2 * (size_t)count + 1),
    };
    const double radius = largest_ordinary_radius(flights, count);
    draw_lines(grid, flights, now, CELL_SLACK * (2 * radius + margin));
    grid->reach = CELL_SLACK * radius;
    const size_t cells = grid_count_cells(grid);
    grid->heads = g_new(uint32_t, cells);
    for (size_t i = 0; i < cells; i++) {
        grid->heads[i] = GRID_EMPTY;
    }

    for (uint32_t i = 0; i < count; i++) {
        if (flights[i].ball.radius > radius) {
            grid->giants[grid->giant_count++] = i;
            continue;
        }
        const Vec2 position = flight_position(&flights[i], now);
        grid->places[i].column = grid_find_column(grid, position.x);
        grid->places[i].row = grid_find_row(grid, position.y);
        enter(grid, i, grid_cell(grid, grid->places[i].column, grid->places[i].row));
    }
    return grid;
}

void grid_free(Grid *grid)
{
    g_free(grid->column_edges);
    g_free(grid->row_edges);
    g_free(grid->heads);
    g_free(grid->places);
    g_free(grid->giants);
    g_free(grid->found);
    g_free(grid);
}

typedef struct {
    uint32_t *found;
    size_t count;
    uint32_t flags; /* of all the heads */
} NearList;

/* Whether a cell is empty cannot be predicted, so store first and count after. */
static inline void add_head(NearList *search, uint32_t head)
{
    search->found[search->count] = head;
    search->count += head < GRID_EMPTY;
    search->flags |= head;
}

static inline void add_three(NearList *search, const uint32_t *middle, size_t step)
{
    add_head(search, *(middle - step));
    add_head(search, *middle);
    add_head(search, *(middle + step));
}

/* Given the first ball of some cells, adds the others, but for these two. */
static uint32_t follow_lists(Grid *grid, uint32_t *found, uint32_t count, uint32_t one,
                             uint32_t other)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ball = found[i] & ~GRID_SHARED;
        found[count] = grid->places[ball].next;
        count += found[count] != GRID_EMPTY;
        found[kept] = ball;
        kept += ball != one && ball != other;
    }
    if (kept > USUAL_NEIGHBOURS) {
        grid->crowding += kept - USUAL_NEIGHBOURS;
    }
    return kept;
}

static inline uint32_t finish(Grid *grid, const NearList *search, uint32_t one, uint32_t other)
{
    return search->flags & GRID_SHARED
               ? follow_lists(grid, search->found, search->count, one, other)
               : search->count;
}

/* All but the ball itself and `except`. */
G_ALWAYS_INLINE static inline uint32_t find_near(Grid *grid, uint32_t ball, uint32_t except,
                                                 uint32_t *found)
{
    const uint32_t cell = grid->places[ball].cell;
    uint32_t count = 0;
    if (cell == 0) {
        for (uint32_t other = 0; other < grid->ball_count; other++) {
            found[count] = other;
            count += other != ball && other != except;
        }
        return count;
    }
    const uint32_t *middle = &grid->heads[cell];
    uint32_t *beside = &grid->heads[grid->places[except].cell];
    const size_t stride = grid->stride;
    NearList search = {.found = found};
    if (G_UNLIKELY(*middle != ball)) {
        add_head(&search, *middle);
    }
    /* Emptying the cell for a moment is quicker than testing eight for it. */
    const uint32_t hidden = *beside;
    *beside = hidden == except ? GRID_EMPTY : hidden;
    add_three(&search, middle - stride, 1);
    add_head(&search, *(middle - 1));
    add_head(&search, *(middle + 1));
    add_three(&search, middle + stride, 1);
    *beside = hidden;

    count = finish(grid, &search, ball, except);
    for (uint32_t i = 0; i < grid->giant_count; i++) {
        found[count] = grid->giants[i];
        count += grid->giants[i] != except;
    }
    return count;
}

uint32_t grid_find_near(Grid *grid, uint32_t ball)
{
    return find_near(grid, ball, ball, grid->found);
}

uint32_t grid_find_near_pair(Grid *grid, uint32_t a, uint32_t b, uint32_t *near_a)
{
    const uint32_t count = *near_a = find_near(grid, a, b, grid->found);
    return count + find_near(grid, b, a, grid->found + count);
}

/* The search comes first, since all that follows a crossing waits for it. */
uint32_t grid_cross(Grid *grid, uint32_t ball, int32_t step)
{
    GridPlace *place = &grid->places[ball];
    const uint32_t cell = place->cell + step;
    const size_t sideways = grid->stride + 1 - abs(step);
    NearList search = {.found = grid->found};
    add_three(&search, &grid->heads[cell + step], sideways);

    const int32_t up = (step > 1) - (step < -1);
    leave(grid, ball);
    place->column += step - up * grid->stride;
    place->row += up;
    enter(grid, ball, cell);
    return finish(grid, &search, ball, ball);
}
