/* Cushions in files and in edits. */
#include "scene/edit/arrange.h"
#include "scene/edit/cushions.h"
#include "scene/edit/drag.h"
#include "scene/engine-choice.h"
#include "scene/file/file.h"

#include <string.h>

static Scene *parse(const char *keys, GError **error)
{
    g_autofree char *text = g_strdup_printf(
        "{\"table\": {\"width\": 6, \"height\": 4}, \"wall_restitution\": 0.25, \"balls\": "
        "[{\"mass\": 1, \"radius\": 0.5, \"position\": [1, 2]}], %s}",
        keys);
    return scene_parse(text, strlen(text), error);
}

static Scene *new_upright(void)
{
    return parse("\"cushions\": [{\"from\": [3, 1], \"to\": [3, 3]}]", NULL);
}

static void test_defaults(void)
{
    g_autoptr(Scene) scene = new_upright();
    g_assert_cmpfloat(scene->world.table.cushions->restitution, ==, 0.25);
    DisplayOptions display = DEFAULT_DISPLAY;
    display.engine.kind = ENGINE_OVERLAP;
    g_assert_cmpint(scene_fit_display(scene, display).engine.kind, ==, ENGINE_EXACT);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"\"cushions\": [{\"from\": [1.2, 0], \"to\": [1.2, 4]}]",
         "Ball 1 crosses cushion 1 by 0.3"},
        {"\"cushions\": [{\"from\": [3, 1], \"to\": [3, 1]}]", "Cushion 1: A cushion must be at"},
        {"\"cushions\": [{\"from\": [3, 1]}]", "Cushion 1: The key “to” is missing"},
        {"\"cushions\": [{\"from\": [3, 1], \"to\": [3, 2], \"restitution\": 2}]",
         "Cushion 1: The restitution"},
        {"\"one_dimensional\": true, \"cushions\": [{\"from\": [3, 1], \"to\": [4, 3]}]",
         "Cushion 1: In one dimension"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        g_assert_true(g_str_has_prefix(error->message, cases[i][1]));
    }
}

static void test_adding_finds_room_up_to_the_limit(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    for (int i = 0; i < 1000; i++) {
        g_autoptr(Scene) old = g_steal_pointer(&scene);
        scene = scene_new_with_another_cushion(old, NULL);
        g_assert_nonnull(scene);
    }
    g_assert_null(scene_new_with_another_cushion(scene, NULL));
}

static void test_typed_angle_comes_back(void)
{
    const Cushion cushion = {{1.1, 2.3}, {2.9, 4.7}, 1};
    for (int degrees = -175; degrees <= 180; degrees += 5) {
        const Cushion turned = cushion_with(cushion, CUSHION_ANGLE, degrees);
        g_assert_cmpfloat(cushion_get(turned, CUSHION_ANGLE), ==, degrees);
        g_assert_cmpfloat(cushion_get(turned, CUSHION_LENGTH), ==, 3);
    }
}

static void test_balls_keep_clear(void)
{
    g_autoptr(Scene) scene = new_upright();
    g_assert_cmpfloat(drag_position(scene, 0, vec2(2.8, 2), 0.1).x, ==, 2.5);
    g_assert_cmpfloat(drag_position(scene, 0, vec2(3.2, 2), 0.1).x, ==, 3.5);
    scene->world.balls->position.x = 2;
    g_assert_cmpfloat(drag_radius(scene, 0, 1.5, 0.1), ==, 1);
    g_autoptr(Scene) gas = scene_new_arranged(scene, ARRANGE_GAS, 200, 1, NULL);
    g_assert_cmpuint(gas->world.table.cushion_count, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cushions/defaults", test_defaults);
    g_test_add_func("/cushions/refusals", test_refusals);
    g_test_add_func("/cushions/adding-finds-room", test_adding_finds_room_up_to_the_limit);
    g_test_add_func("/cushions/typed-angle-comes-back", test_typed_angle_comes_back);
    g_test_add_func("/cushions/balls-keep-clear", test_balls_keep_clear);
    return g_test_run();
}
