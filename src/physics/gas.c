/* GRand is the same everywhere, and so is the square root. Sines and cosines are not. */
#include "physics/gas.h"

#define GAS_RADIUS 0.5
#define CLASSIC_BALLS 8

static World walled_world(double width, double height, uint32_t ball_count)
{
    return (World){
        .table = {width, height, .walls = true},
        .restitution = 1,
        .wall_restitution = 1,
        .balls = g_new(Ball, ball_count),
        .ball_count = ball_count,
    };
}

static Vec2 random_in_square(GRand *random)
{
    const double x = 2 * g_rand_double(random) - 1;
    return vec2(x, 2 * g_rand_double(random) - 1);
}

static Vec2 random_direction(GRand *random)
{
    for (;;) {
        const Vec2 v = random_in_square(random);
        if (vec2_dot(v, v) <= 1 && vec2_dot(v, v) > 0) {
            return vec2_unit(v);
        }
    }
}

World gas_world(uint32_t ball_count, double fraction, uint32_t seed)
{
    g_return_val_if_fail(ball_count > 0 && fraction > 0 && fraction <= GAS_MAX_FRACTION,
                         (World){0});

    /* The squarest lattice whose empty sites leave every site wider than a ball. One row does. */
    const double area = ball_count * M_PI * GAS_RADIUS * GAS_RADIUS / fraction;
    uint32_t rows = (uint32_t)ceil(sqrt(ball_count)) + 1;
    uint32_t columns = 0;
    do {
        rows--;
        columns = (ball_count + rows - 1) / rows;
    } while (area < 1.01 * rows * columns);
    const double pitch = sqrt(area / (rows * columns));

    World world = walled_world(columns * pitch, rows * pitch, ball_count);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    uint32_t placed = 0;
    for (uint32_t site = 0; placed < ball_count; site++) {
        const uint32_t sites_left = rows * columns - site;
        if ((uint32_t)g_rand_int_range(random, 0, (gint32)sites_left) >= ball_count - placed) {
            continue;
        }
        const uint32_t row = site / columns;
        const Vec2 centre = vec2((site % columns + 0.5) * pitch, (row + 0.5) * pitch);
        const Vec2 position =
            vec2_along(centre, random_in_square(random), 0.99 * (pitch / 2 - GAS_RADIUS));
        world.balls[placed++] = (Ball){1, GAS_RADIUS, position, random_direction(random)};
    }
    return world;
}

World classic_world(uint32_t seed)
{
    World world = walled_world(6, 5, CLASSIC_BALLS);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (uint32_t i = 0; i < CLASSIC_BALLS; i++) {
        const Vec2 position = vec2((35 + 60 * i) / 100.0, (465 - 60 * i) / 100.0);
        world.balls[i] = (Ball){1, 0.3, position, vec2_scale(random_in_square(random), 1.5)};
    }
    return world;
}
