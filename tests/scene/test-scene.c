#include "problem/book-collision.h"
#include "scene/overlap-index.h"
#include "scene/validate.h"

#include <string.h>

static void assert_invalid(const Scene *scene, int code, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(scene_validate(scene, &error));
    g_assert_error(error, INPUT_ERROR, code);
    g_assert_cmpstr(error->message, ==, message);
}

static void test_placement(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    Ball *balls = scene->world.balls;
    balls[0] = (Ball){1, 0.1, {1.1, 0.1}, {0, 0}};
    balls[1] = (Ball){1, 0.1, {1.3, 0.1}, {0, 0}};
    g_assert_true(scene_validate(scene, NULL));
    balls[1].position.x = 1.25;
    assert_invalid(scene, INPUT_ERROR_PLACEMENT, "Ball 1 and ball 2 overlap by 0.05 m.");
    balls[1].position.x = 6;
    assert_invalid(scene, INPUT_ERROR_PLACEMENT, "Ball 2 crosses the right wall by 0.1 m.");
    scene->world.table.walls = false;
    g_assert_true(scene_validate(scene, NULL));
    balls[1].radius = 6e-6;
    g_assert_true(scene_validate(scene, NULL));
    balls[1].radius = 5e-6;
    assert_invalid(scene, INPUT_ERROR_INVALID,
                   "Ball 2: The radius must be at least 6e-06 m, a millionth of the table.");
    balls[1].mass = NAN;
    assert_invalid(scene, INPUT_ERROR_INVALID, "Ball 2: The mass must be from 1e-30 to 1e30 kg.");
}

static void test_limits_name_the_cause(void)
{
    const struct {
        Limit limit;
        double value;
        const char *words;
    } cases[] = {
        {LIMIT_MASS, 0, "above zero"},     {LIMIT_MASS, 9.11e-31, "from 1e-30"},
        {LIMIT_MASS, 2e30, "to 1e30"},     {LIMIT_RADIUS, -1, "above zero"},
        {LIMIT_RADIUS, 1e-7, "from 1e-6"}, {LIMIT_COMPONENT, -4e8, "from −3e8"},
        {LIMIT_BALL_COUNT, 2.5, "whole"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(limit_check(cases[i].limit, cases[i].value, &error));
        g_assert_nonnull(strstr(error->message, cases[i].words));
        g_assert_true(cases[i].value <= 0 || strstr(error->message, "zero") == NULL);
    }
}

static void test_agrees_with_every_pair(void)
{
    enum { COUNT = 12, SCENES = 4000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int valid = 0;
    for (int round = 0; round < SCENES; round++) {
        g_autoptr(Scene) scene = scene_new_draft(COUNT);
        Ball *balls = scene->world.balls;
        scene->world.table.walls = false;
        bool overlap = false;
        for (int i = 0; i < COUNT; i++) {
            balls[i].mass = 1;
            balls[i].radius = pow(10, g_rand_double_range(random, -3, 0));
            balls[i].position.x = g_rand_double_range(random, -3, 3);
            balls[i].position.y = g_rand_double_range(random, -3, 3);
            for (int j = 0; j < i; j++) {
                overlap = overlap || balls_overlap(&balls[i], &balls[j]);
            }
        }
        g_assert_cmpint(scene_validate(scene, NULL), ==, !overlap);
        valid += !overlap;
    }
    g_assert_cmpint(MIN(valid, SCENES - valid), >, SCENES / 10);
}

static void test_contrasts(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    g_autoptr(Scene) equal = scene_new_contrast(scene, CONTRAST_MASSES);
    g_autoptr(Scene) unequal = scene_new_contrast(equal, CONTRAST_MASSES);
    g_assert_cmpfloat(equal->world.balls[0].mass, ==, 1);
    g_assert_cmpfloat(unequal->world.balls[0].mass, ==, 3);

    g_autoptr(Scene) soft = scene_new_contrast(scene, CONTRAST_RESTITUTION);
    g_autoptr(Scene) hard = scene_new_contrast(soft, CONTRAST_RESTITUTION);
    g_assert_cmpfloat(soft->world.restitution, ==, 0.5);
    g_assert_cmpfloat(hard->world.restitution, ==, 1);

    g_autoptr(Scene) stepped = scene_new_contrast(scene, CONTRAST_ENGINE);
    g_autoptr(Scene) exact = scene_new_contrast(stepped, CONTRAST_ENGINE);
    g_assert_cmpint(stepped->display.engine.kind, ==, ENGINE_OVERLAP);
    g_assert_cmpint(exact->display.engine.kind, ==, ENGINE_EXACT);
}

static void test_from_balls(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    Ball balls[] = {{3, 0.3, {2.5, 1.8}, {2.5, 0}}, {1, 0.2, {2.9, 2.1}, {-0.5, -1}}};
    g_autoptr(Scene) later = scene_new_from_snapshot(scene, &(Snapshot){.balls = balls}, NULL);
    g_assert_cmpmem(later->world.balls, sizeof balls, balls, sizeof balls);
    balls[1].position.x = 2.8;
    g_assert_null(scene_new_from_snapshot(scene, &(Snapshot){.balls = balls}, NULL));
}

static void test_problem(void)
{
    BookCollision problem = {
        .mass = {6.68e-27, 0}, .velocity = {vec2_polar(MAX_SPEED, 37)}, .wall = true};
    g_assert_true(book_collision_is_valid(&problem));
    problem.restitution = 1.5;
    g_assert_false(book_collision_is_valid(&problem));
    problem.restitution = 1;
    g_assert_true(book_collision_is_valid(&problem));
    problem.wall = false;
    g_assert_false(book_collision_is_valid(&problem));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/placement", test_placement);
    g_test_add_func("/scene/agrees-with-every-pair", test_agrees_with_every_pair);
    g_test_add_func("/scene/limits-name-the-cause", test_limits_name_the_cause);
    g_test_add_func("/scene/contrasts", test_contrasts);
    g_test_add_func("/scene/from-balls", test_from_balls);
    g_test_add_func("/scene/problem", test_problem);
    return g_test_run();
}
