#include "scene/edit/arrange.h"

#include "formula/typed/number.h"
#include "physics/gas.h"
#include "scene/edit/edit.h"
#include "scene/limits.h"
#include "scene/overlap-index.h"

#include <glib/gi18n.h>

#define CUE_SPEED_SHARE 0.4 /* of the table's width, a second */
#define GAS_FRACTION 0.15

enum { SCATTER_TRIES = 500 };

/* Down to two significant digits. */
static double round_down(double value)
{
    const double step = pow(10, floor(log10(value)) - 1);
    return number_tidy(floor(number_tidy(value / step)) * step);
}

static double usual_radius(const Table *table)
{
    return fmin(table->width, table->height) / 20;
}

/* Ball 1 runs along the middle towards the others, which are at rest. */
static void make_equal(World *world, double radius)
{
    const Table *table = &world->table;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        world->balls[i] = (Ball){.mass = 1, .radius = radius};
    }
    world->balls[0].position = vec2(round_down(table->width / 6), table->height / 2);
    world->balls[0].velocity = vec2(round_down(CUE_SPEED_SHARE * table->width), 0);
}

static void arrange_row(World *world)
{
    const Table *table = &world->table;
    const double radius =
        round_down(fmin(usual_radius(table), table->width / 4 / world->ball_count));
    const double start = round_down(0.4 * table->width);
    make_equal(world, radius);
    for (uint32_t i = 1; i < world->ball_count; i++) {
        world->balls[i].position =
            vec2(number_tidy(start + 2 * radius * (i - 1)), table->height / 2);
    }
}

static void arrange_rack(World *world)
{
    const Table *table = &world->table;
    const double rows = fmax(1, ceil((sqrt(8.0 * world->ball_count - 7) - 1) / 2));
    const double radius = round_down(usual_radius(table) * fmin(1, 4 / rows));
    const double apex = round_down(0.6 * table->width);
    make_equal(world, radius);
    for (uint32_t i = 1, row = 0; i < world->ball_count; row++) {
        for (uint32_t place = 0; place <= row && i < world->ball_count; place++, i++) {
            world->balls[i].position =
                vec2(apex + sqrt(3) * radius * row,
                     number_tidy(table->height / 2 + radius * (2.0 * place - row)));
        }
    }
}

/* Fails once the balls cover about half of the table. */
static bool scatter(World *world, GRand *random)
{
    const Table *table = &world->table;
    const double radius = world->balls[0].radius;
    const double step = number_round_step(radius / 500);
    g_autoptr(OverlapIndex) overlaps = overlap_index_new(world->balls, world->ball_count);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        int tries = 0;
        do {
            if (tries++ == SCATTER_TRIES) {
                return false;
            }
            const double margin = radius + step;
            ball->position.x =
                number_round(g_rand_double_range(random, margin, table->width - margin), step);
            ball->position.y =
                number_round(g_rand_double_range(random, margin, table->height - margin), step);
        } while (overlap_index_find(overlaps, ball) != NO_BALL);
        overlap_index_add(overlaps, i);
    }
    return true;
}

static bool arrange_gas(World *world, double radius, double speed, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        world->balls[i] =
            (Ball){.mass = 1,
                   .radius = radius,
                   .velocity = vec2_polar(speed, g_rand_int_range(random, 0, 36000) / 100.0)};
    }
    return radius >= MIN_LENGTH && scatter(world, random);
}

/* A copy of all but the balls, and what belongs to them. */
static Scene *new_draft_like(const Scene *scene, uint32_t count)
{
    Scene bare = *scene;
    bare.world.ball_count = bare.world.pair_count = 0;
    bare.world.bond_count = bare.world.explosion_count = 0;
    g_autoptr(Scene) opening = scene_new_opening();
    if (g_strcmp0(scene->title, opening->title) == 0) {
        bare.title = NULL; /* nobody chose it, and it is no longer true */
    }
    Scene *draft = scene_copy(&bare);
    draft->world.ball_count = count;
    draft->world.balls = g_renew(Ball, draft->world.balls, count);
    g_free(draft->labels);
    draft->labels = g_new0(BallLabel, count);
    return draft;
}

Scene *scene_new_arranged(const Scene *scene, Arrangement arrangement, uint32_t count,
                          uint32_t seed, GError **error)
{
    if (!limit_check(LIMIT_BALL_COUNT, count, error)) {
        return NULL;
    }
    Scene *draft = new_draft_like(scene, count);
    const Table *table = &draft->world.table;
    const double gas_radius = sqrt(GAS_FRACTION * table->width * table->height / (G_PI * count));
    draft->one_dimensional &= arrangement == ARRANGE_ROW;
    switch (arrangement) {
    case ARRANGE_ROW:
        arrange_row(&draft->world);
        break;
    case ARRANGE_RACK:
        arrange_rack(&draft->world);
        break;
    case ARRANGE_GAS:
        if (!arrange_gas(&draft->world, round_down(fmin(usual_radius(table), gas_radius)),
                         number_round_step(table->width / 10), seed)) {
            input_refuse(error, _("So many balls do not fit on this table."));
            scene_unref(draft);
            return NULL;
        }
        break;
    }
    if (table->cushion_count == 0) {
        return scene_finish(draft, error);
    }
    Scene *clear_of_cushions = scene_new_apart(draft, error);
    scene_unref(draft);
    return clear_of_cushions;
}

Scene *scene_new_gas(uint32_t count, double fraction, uint32_t seed, GError **error)
{
    if (!limit_check(LIMIT_BALL_COUNT, count, error)) {
        return NULL;
    }
    if (!(fraction > 0 && fraction <= GAS_MAX_FRACTION)) {
        input_refuse(error, _("The fraction covered must be above 0, and at most %g."),
                     GAS_MAX_FRACTION);
        return NULL;
    }
    Scene *draft = scene_new_draft(count);
    world_clear(&draft->world);
    draft->world = gas_world(count, fraction, seed);
    return scene_finish(draft, error);
}
