#include "physics/grid.h"

#include <stdlib.h>
#include <string.h>

#define NO_BALL UINT32_MAX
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
static double largest_ordinary_radius(const Body *bodies, uint32_t count)
{
    g_autofree double *radii = g_new(double, count);
    for (uint32_t i = 0; i < count; i++) {
        radii[i] = bodies[i].ball.radius;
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
 * Returns how many. */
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
        if (held >= share && sorted[i + 1] >= edge) {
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

/* Returns the number of rows. */
static uint32_t draw_lines(Grid *grid, const Body *bodies, Instant now, double width)
{
    const uint32_t count = grid->ball_count;
    g_autofree double *xs = g_new(double, count);
    g_autofree double *ys = g_new(double, count);
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 position = body_position(&bodies[i], now);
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
            return rows;
        }
    }
}

static void enter(Grid *grid, uint32_t ball)
{
    Place *place = &grid->places[ball];
    place->cell = (place->row + 1) * grid->stride + place->column + 1;
    grid->next[ball] = grid->heads[place->cell];
    grid->heads[place->cell] = ball;
}

static void leave(Grid *grid, uint32_t ball)
{
    uint32_t *link = &grid->heads[grid->places[ball].cell];
    while (*link != ball) {
        link = &grid->next[*link];
    }
    *link = grid->next[ball];
}

Grid *grid_new(const Body *bodies, uint32_t count, Instant now, double margin)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){
        .ball_count = count,
        .column_edges = g_new(double, count + 1),
        .row_edges = g_new(double, count + 1),
        .next = g_new(uint32_t, count),
        .places = g_new0(Place, count),
        .giants = g_new(uint32_t, (size_t)sqrt(count)),
        .found = g_new(uint32_t, count + 1),
    };
    const double radius = largest_ordinary_radius(bodies, count);
    const uint32_t rows = draw_lines(grid, bodies, now, CELL_SLACK * (2 * radius + margin));
    const size_t cells = (size_t)grid->stride * (rows + 2);
    grid->heads = memset(g_new(uint32_t, cells), 0xff, cells * sizeof(uint32_t));

    for (uint32_t i = 0; i < count; i++) {
        if (bodies[i].ball.radius > radius) {
            grid->giants[grid->giant_count++] = i;
            continue;
        }
        const Vec2 position = body_position(&bodies[i], now);
        grid->places[i].column = strip_of(grid->column_edges, grid->stride - 2, position.x);
        grid->places[i].row = strip_of(grid->row_edges, rows, position.y);
        enter(grid, i);
    }
    return grid;
}

void grid_free(Grid *grid)
{
    g_free(grid->column_edges);
    g_free(grid->row_edges);
    g_free(grid->heads);
    g_free(grid->next);
    g_free(grid->places);
    g_free(grid->giants);
    g_free(grid->found);
    g_free(grid);
}

/* Whether a cell is empty cannot be predicted, so the searches store first and count after. */
static inline uint32_t append(uint32_t *found, uint32_t count, uint32_t ball)
{
    found[count] = ball;
    return count + (ball != NO_BALL);
}

static inline uint32_t append_three(Grid *grid, uint32_t count, uint32_t middle, uint32_t step)
{
    count = append(grid->found, count, grid->heads[middle - step]);
    count = append(grid->found, count, grid->heads[middle]);
    return append(grid->found, count, grid->heads[middle + step]);
}

/* Given the first ball of some cells, adds the others, but for one. */
static inline uint32_t follow_lists(Grid *grid, uint32_t count, uint32_t except)
{
    uint32_t *found = grid->found;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ball = found[i];
        count = append(found, count, grid->next[ball]);
        found[kept] = ball;
        kept += ball != except;
    }
    if (kept > USUAL_NEIGHBOURS) {
        grid->crowding += kept - USUAL_NEIGHBOURS;
    }
    return kept;
}

uint32_t grid_find_near(Grid *grid, uint32_t ball)
{
    const uint32_t cell = grid->places[ball].cell;
    uint32_t count = 0;
    if (cell == 0) {
        for (; count < grid->ball_count - 1; count++) {
            grid->found[count] = count + (count >= ball);
        }
        return count;
    }
    count = append_three(grid, count, cell - grid->stride, 1);
    count = append_three(grid, count, cell, 1);
    count = append_three(grid, count, cell + grid->stride, 1);
    count = follow_lists(grid, count, ball);
    for (uint32_t i = 0; i < grid->giant_count; i++) {
        grid->found[count++] = grid->giants[i];
    }
    return count;
}

static inline double time_to_edge(const double *edges, double position, double velocity)
{
    return velocity != 0 ? (edges[velocity > 0] - position) / velocity : INFINITY;
}

Instant grid_exit(const Grid *grid, uint32_t ball, const Body *body, Wall *side)
{
    const Place *place = &grid->places[ball];
    if (place->cell == 0) {
        return NEVER;
    }
    const Vec2 position = body->ball.position;
    const Vec2 velocity = body->ball.velocity;
    const double across = time_to_edge(grid->column_edges + place->column, position.x, velocity.x);
    const double up = time_to_edge(grid->row_edges + place->row, position.y, velocity.y);
    const Wall sides[] = {WALL_LEFT + (velocity.x > 0), WALL_BOTTOM + (velocity.y > 0)};
    *side = sides[up < across];
    return instant_after(body->stamp, larger(up < across ? up : across, 0));
}

uint32_t grid_cross(Grid *grid, uint32_t ball, Wall side)
{
    const uint32_t right = (uint32_t)(side == WALL_RIGHT) - (side == WALL_LEFT);
    const uint32_t up = (uint32_t)(side == WALL_TOP) - (side == WALL_BOTTOM);
    Place *place = &grid->places[ball];
    leave(grid, ball);
    place->column += right;
    place->row += up;
    enter(grid, ball);

    const uint32_t ahead = place->cell + right + up * grid->stride;
    const uint32_t sideways = up * up + right * right * grid->stride;
    return follow_lists(grid, append_three(grid, 0, ahead, sideways), ball);
}
