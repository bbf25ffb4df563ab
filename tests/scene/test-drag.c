#include "scene/edit/arrange.h"
#include "scene/edit/drag.h"
#include "scene/validate.h"

static void assert_vec2(Vec2 got, double x, double y)
{
    g_assert_cmpfloat(got.x, ==, x);
    g_assert_cmpfloat(got.y, ==, y);
}

static void test_position(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    assert_vec2(drag_position(scene, 0, vec2(1.71, 0.68), 0.05), 1.7, 0.7);
    assert_vec2(drag_position(scene, 0, vec2(1.71, 0.68), 0), 1.71, 0.68);
    assert_vec2(drag_position(scene, 0, vec2(-9, 9), 0.05), 0.3, 3.7);
    assert_vec2(drag_position(scene, 0, vec2(3, 2.7), 0.05), 2.7, 2.7);
    assert_vec2(drag_position(scene, 0, vec2(5, 3), 0.05), 5, 3);

    /* Dropped on the other's centre, or just past it, it stops on the side it came from. */
    for (int past = 0; past < 2; past++) {
        const Vec2 stopped = drag_position(scene, 0, vec2(3.2 + 0.1 * past, 2.7), 0.05);
        g_assert_cmpfloat_with_epsilon(vec2_distance(stopped, vec2(3.2, 2.7)), 0.5, 1e-12);
        g_assert_cmpfloat(stopped.x, <, 3);
    }
    scene->world.balls[1].radius = 0.23;
    assert_vec2(drag_position(scene, 0, vec2(2.64, 2.71), 0.05), 2.67, 2.7);
}

static void test_radius(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    g_assert_cmpfloat(drag_radius(scene, 0, 0.44, 0.05), ==, 0.45);
    g_assert_cmpfloat(drag_radius(scene, 0, 0, 0.05), ==, 0.05);
    g_assert_cmpfloat(drag_radius(scene, 0, 7, 0.05), ==, 1);
    scene->world.balls[1].position = vec2(1.9, 1.8);
    g_assert_cmpfloat(drag_radius(scene, 0, 7, 0.05), ==, 0.7);
}

static void test_velocity(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    assert_vec2(drag_velocity(scene, vec2(0.06, -0.07), 0.1, false), 0, 0);
    assert_vec2(drag_velocity(scene, vec2(0.31, -0.68), 0.1, false), 0.3, -0.7);
    assert_vec2(drag_velocity(scene, vec2(0.06, 2.03), 0.1, true), 0, 2);
    assert_vec2(drag_velocity(scene, vec2(-1e12, 0), 0.1, false), -MAX_SPEED, 0);
    scene->one_dimensional = true;
    assert_vec2(drag_velocity(scene, vec2(1, 5), 0.1, false), 1, 0);
}

static void test_always_legal(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 60; round++) {
        g_autoptr(Scene) opening = scene_new_opening();
        opening->one_dimensional = true;
        opening->world.table.walls = round % 5 != 0;
        g_autoptr(Scene) scene = scene_new_arranged(opening, round % 3, 11, round, NULL);
        for (int move = 0; move < 200; move++) {
            const uint32_t index = g_rand_int_range(random, 0, 11);
            const double step = g_rand_boolean(random) ? 0.05 : 0;
            const double x = g_rand_double_range(random, -1, 7);
            Ball *ball = &scene->world.balls[index];
            if (move % 4 == 0) {
                ball->radius = drag_radius(scene, index, x / 5, step);
            } else {
                ball->position =
                    drag_position(scene, index, vec2(x, g_rand_double_range(random, -1, 5)), step);
            }
            g_autoptr(GError) error = NULL;
            scene_validate(scene, &error);
            g_assert_no_error(error);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drag/position", test_position);
    g_test_add_func("/drag/radius", test_radius);
    g_test_add_func("/drag/velocity", test_velocity);
    g_test_add_func("/drag/always-legal", test_always_legal);
    return g_test_run();
}
