#include "document/undo.h"
#include "physics/timeline/timeline.h"
#include "scene/edit/arrange.h"
#include "scene/edit/edit.h"
#include "scene/edit/setting.h"
#include "scene/find-ball.h"
#include "scene/pairs.h"
#include "scene/placement.h"
#include "scene/validate.h"

static Scene *new_heap(uint32_t count, double side)
{
    Scene *heap = scene_new_draft(count);
    heap->world.table = (Table){side, side, .walls = true};
    for (uint32_t i = 0; i < count; i++) {
        heap->world.balls[i] = (Ball){1, 0.5, {1, 1}, {0, 0}};
    }
    return heap;
}

static void test_add(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    g_autoptr(Scene) clear = scene_new_with_ball(scene, vec2(5, 1), NULL);
    g_assert_cmpfloat(vec2_distance(clear->world.balls[2].position, vec2(5, 1)), ==, 0);
    g_autoptr(Scene) crowded = scene_new_with_ball(scene, vec2(1, 1.8), NULL);
    g_assert_cmpmem(crowded->world.balls, 2 * sizeof(Ball), scene->world.balls, 2 * sizeof(Ball));
    g_assert_cmpfloat(crowded->world.balls[2].position.x, ==, 1.5);
    g_autoptr(Scene) full = new_heap(1, 1.5);
    g_assert_null(scene_new_with_ball(full, vec2(1, 1), NULL));
}

static void test_remove_renumbers_pairs(void)
{
    g_autoptr(Scene) gas = scene_new_gas(4, 0.1, 1, NULL);
    pairs_set(&gas->world, 3, 2, 0.5);
    pairs_set(&gas->world, 0, 1, 0.1);
    pairs_set(&gas->world, 2, 3, 0.25);
    gas->labels[3].name = g_strdup("Last");
    g_autoptr(Scene) fewer = scene_new_without_ball(gas, 1, NULL);
    g_assert_cmpuint(fewer->world.pair_count, ==, 1);
    g_assert_cmpfloat(world_restitution(&fewer->world, 1, 2), ==, 0.25);
    g_assert_cmpstr(fewer->labels[2].name, ==, "Last");
    g_autoptr(Scene) lone = new_heap(1, 5);
    g_autoptr(GError) error = NULL;
    g_assert_null(scene_new_without_ball(lone, 0, &error));
    g_assert_true(g_str_has_prefix(error->message, "The last ball"));
}

static void test_apart(void)
{
    g_autoptr(Scene) pair = new_heap(2, 10);
    pair->world.balls[1].position.x = 1.9;
    g_autoptr(Scene) touching = scene_new_apart(pair, NULL);
    g_assert_cmpfloat(touching->world.balls[0].position.x, ==, 1);
    g_assert_cmpfloat(touching->world.balls[1].position.x, ==, 2);
    g_autoptr(Scene) heap = new_heap(1000, 50);
    g_autoptr(Scene) spread = scene_new_apart(heap, NULL);
    g_assert_nonnull(spread);
    g_autoptr(Scene) too_many = new_heap(20, 3);
    g_assert_null(scene_new_apart(too_many, NULL));
}

static void test_one_dimensional(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->world.balls[1].position.x = 1.1;
    g_autoptr(Scene) line = scene_new_one_dimensional(scene, NULL);
    g_autoptr(Scene) more = scene_new_with_ball(line, vec2(4, 3), NULL);
    g_assert_true(more->one_dimensional);
    g_assert_cmpfloat(more->world.balls[1].position.x, ==, 1.5);
    g_assert_cmpfloat_with_epsilon(more->world.balls[1].velocity.x, -sqrt(1.25), 1e-15);
    g_assert_cmpfloat(more->world.balls[2].position.y, ==, 2);
}

static void test_a_column_becomes_the_same_collision_in_a_row(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->world.balls[0] = (Ball){1, 0.3, {3, 3}, {0, -1}};
    scene->world.balls[1] = (Ball){2, 0.3, {3, 1}, {0, 2}};
    g_autoptr(Scene) line = scene_new_one_dimensional(scene, NULL);
    const Ball *balls = line->world.balls;
    g_assert_cmpfloat(balls[0].position.x - balls[1].position.x, ==, 2);
    g_assert_cmpfloat(vec2_distance(balls[0].velocity, vec2(-1, 0)), ==, 0);
    g_assert_cmpfloat(vec2_distance(balls[1].velocity, vec2(2, 0)), ==, 0);
}

static void test_finding_a_ball(void)
{
    g_autoptr(Scene) scene = scene_new_draft(5);
    const char *const names[] = {"Cue", "1", "red", "Red", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        scene->labels[i].name = g_strdup(names[i]);
    }
    const struct {
        const char *text;
        int index;
    } cases[] = {{" cue ", 0}, {"1", 1},  {"ball 1", 0}, {"3", 2},   {"５", 4}, {"red", -1},
                 {"6", -1},    {"0", -1}, {"-3", -1},    {"3x", -1}, {"", -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        uint32_t index = 0;
        const bool found = scene_find_ball(scene, cases[i].text, &index, NULL);
        g_assert_cmpint(found ? (int)index : -1, ==, cases[i].index);
    }
    for (uint32_t i = 0; i < scene->world.ball_count; i++) {
        g_autofree char *reference = scene_dup_ball_reference(scene, i);
        uint32_t index = 0;
        g_assert_true(scene_find_ball(scene, reference, &index, NULL));
        g_assert_cmpuint(index, ==, i);
    }
}

static void test_one_dimension_keeps_the_order(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    for (uint32_t count = 2; count <= 16; count++) {
        g_autoptr(Scene) rack = scene_new_arranged(scene, ARRANGE_RACK, count, 1, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(Scene) line = scene_new_one_dimensional(rack, &error);
        if (number_tidy(2 * count * rack->world.balls[0].radius) > scene->world.table.width) {
            g_assert_true(g_str_has_suffix(error->message, "Make the table wider."));
            continue;
        }
        g_assert_no_error(error);
        for (uint32_t i = 1; i < count; i++) {
            g_assert_cmpfloat(line->world.balls[i - 1].position.x, <,
                              line->world.balls[i].position.x);
        }
    }
    g_autoptr(Scene) gas = scene_new_arranged(scene, ARRANGE_GAS, 100, 1, NULL);
    g_assert_null(scene_new_one_dimensional(gas, NULL));
    gas->world.table.walls = false;
    g_autoptr(Scene) long_line = scene_new_one_dimensional(gas, NULL);
    g_assert_nonnull(long_line);
}

static void test_extent(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->world.table.walls = false;
    scene->world.balls[0] = (Ball){1, 0.5, {50, -2}, {0, 0}};
    Vec2 low, high;
    placement_get_extent(&scene->world, &low, &high);
    g_assert_cmpfloat(vec2_distance(low, vec2(0, -2.5)), ==, 0);
    g_assert_cmpfloat(vec2_distance(high, vec2(50.5, 4)), ==, 0);
}

static void test_arrangements_fit(void)
{
    const Table tables[] = {{6, 4, .walls = true},
                            {1, 30, .walls = true},
                            {1e6, 3e5, .walls = true},
                            {0.031, 0.007, .walls = true}};
    const uint32_t counts[] = {1, 2, 5, 16, 17, 999};
    g_autoptr(Scene) scene = scene_new_opening();
    for (size_t i = 0; i < G_N_ELEMENTS(tables) * G_N_ELEMENTS(counts); i++) {
        const uint32_t count = counts[i / G_N_ELEMENTS(tables)];
        scene->world.table = tables[i % G_N_ELEMENTS(tables)];
        for (Arrangement kind = ARRANGE_ROW; kind <= ARRANGE_GAS; kind++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(Scene) arranged = scene_new_arranged(scene, kind, count, 1, &error);
            g_assert_no_error(error);
            const Ball *balls = arranged->world.balls;
            if (kind != ARRANGE_GAS && count > 2) {
                g_assert_cmpfloat_with_epsilon(vec2_distance(balls[1].position, balls[2].position),
                                               2 * balls[1].radius, 1e-10 * balls[1].radius);
            }
        }
    }
}

static void test_gas(void)
{
    const double fractions[] = {0.01, 0.3, 0.7};
    for (size_t i = 0; i < G_N_ELEMENTS(fractions); i++) {
        g_autoptr(Scene) gas = scene_new_gas(400, fractions[i], 7, NULL);
        g_autoptr(Scene) again = scene_new_gas(400, fractions[i], 7, NULL);
        const Table *table = &gas->world.table;
        g_assert_cmpfloat_with_epsilon(100 * G_PI / table->width / table->height, fractions[i],
                                       1e-12);
        g_assert_cmpfloat_with_epsilon(vec2_length(gas->world.balls[9].velocity), 1, 1e-15);
        g_assert_cmpmem(gas->world.balls, 400 * sizeof(Ball), again->world.balls,
                        400 * sizeof(Ball));
    }
    g_assert_null(scene_new_gas(400, 0.95, 7, NULL));
    g_assert_null(scene_new_gas(400, NAN, 7, NULL));
    g_assert_null(scene_new_gas(MAX_BALLS + 1, 0.3, 7, NULL));
}

static void test_from_collision(void)
{
    Contact contact = {.b = 1, .normal = {0.8, 0.6}, .restitution = 0.5};
    Participant given[] = {{.mass = 6.68e-27, .before = {1.5e7, 0}}, {.mass = 3e-25}};
    const Collision collision = {
        .contacts = &contact, .contact_count = 1, .balls = given, .ball_count = 2};
    g_autoptr(Scene) scene = scene_new_from_collision(&collision, NULL);
    const Ball *balls = scene->world.balls;
    const Vec2 at_contact = vec2_along(balls[0].position, balls[0].velocity, 1e-7);
    const Vec2 normal = vec2_scale(vec2_sub(balls[1].position, at_contact), 0.5 / balls[0].radius);
    g_assert_cmpfloat(vec2_distance(normal, contact.normal), <, 1e-12);
    g_assert_cmpfloat(scene->world.restitution, ==, 0.5);
}

static void test_from_collision_with_a_wall(void)
{
    for (int degrees = 0; degrees < 360; degrees += 45) {
        Contact contact = {
            .wall = WALL_RIGHT, .normal = vec2_polar(1, degrees), .restitution = 0.5};
        Participant given = {.mass = 2, .before = vec2_polar(3, degrees + 80)};
        const Collision collision = {
            .contacts = &contact, .contact_count = 1, .balls = &given, .ball_count = 1};
        g_autoptr(Scene) scene = scene_new_from_collision(&collision, NULL);
        g_assert_cmpuint(scene->world.table.cushion_count, ==, degrees % 90 != 0);
        g_autoptr(Timeline) timeline = timeline_new(&scene->world, scene->display.engine);
        g_assert_true(timeline_extend(timeline, 1, 100));
        g_autoptr(Entry) first = timeline_dup_next(timeline, (Moment){0}, 1, ENTRIES_ALL);
        g_assert_cmpfloat(vec2_distance(first->collision->contacts[0].normal, contact.normal), <=,
                          degrees % 90 != 0 ? 1e-15 : 0);
        g_assert_cmpfloat(vec2_distance(first->collision->balls[0].before, given.before), ==, 0);
        g_assert_cmpfloat(first->collision->contacts[0].restitution, ==, 0.5);
    }
}

static void test_settings(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    g_autoptr(Scene) turned = scene_new_with_setting(scene, SETTING_ANGLE, 0, 90, NULL);
    g_autoptr(Scene) faster = scene_new_with_setting(turned, SETTING_SPEED, 0, 4, NULL);
    g_assert_cmpfloat(vec2_distance(faster->world.balls[0].velocity, vec2(0, 4)), ==, 0);
    g_assert_cmpfloat(setting_get(faster, SETTING_ANGLE, 0), ==, 90);
    g_assert_null(scene_new_with_setting(scene, SETTING_SPEED, 0, -1, NULL));
    g_assert_null(scene_new_with_setting(scene, SETTING_RADIUS, 0, 1.1, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_null(scene_new_with_setting(scene, SETTING_WIDTH, 0, 3.3, &error));
    g_assert_cmpstr(error->message, ==, "Ball 2 would cross the right wall by 0.1 m.");

    g_autoptr(Scene) line = scene_new_one_dimensional(scene, NULL);
    g_autoptr(Scene) low = scene_new_with_setting(line, SETTING_HEIGHT, 0, 1, NULL);
    g_assert_cmpfloat(low->world.balls[1].position.y, ==, 0.5);
    g_assert_null(scene_new_with_setting(line, SETTING_ANGLE, 0, 30, NULL));
}

static void test_undo(void)
{
    g_autoptr(Scene) first = scene_new_opening();
    g_autoptr(Scene) second = scene_copy(first);
    g_autoptr(Scene) third = scene_copy(first);
    g_autoptr(Undo) undo = undo_new((Content){CONTENT_SCENE, first});
    undo_push(undo, (Content){CONTENT_SCENE, second}, false);
    undo_push(undo, (Content){CONTENT_SCENE, third}, true);
    undo_step(undo, -1);
    g_assert_true(undo_get_content(undo).data == first);
    g_assert_false(undo_can_step(undo, -1));
    undo_step(undo, +1);
    g_assert_true(undo_get_content(undo).data == third);
    undo_step(undo, -1);
    undo_push(undo, (Content){CONTENT_SCENE, second}, false);
    g_assert_false(undo_can_step(undo, +1));
}

static void test_undo_is_bounded(void)
{
    g_autoptr(Scene) large = scene_new_draft(MAX_BALLS);
    g_autoptr(Undo) undo = undo_new((Content){CONTENT_SCENE, large});
    for (int i = 0; i < 50; i++) {
        undo_push(undo, (Content){CONTENT_SCENE, large}, false);
    }
    g_assert_true(undo_can_step(undo, -10));
    g_assert_false(undo_can_step(undo, -(int)(UNDO_BUDGET / MAX_BALLS / sizeof(Ball))));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edit/add", test_add);
    g_test_add_func("/edit/remove-renumbers-pairs", test_remove_renumbers_pairs);
    g_test_add_func("/edit/apart", test_apart);
    g_test_add_func("/edit/one-dimensional", test_one_dimensional);
    g_test_add_func("/edit/column-becomes-row", test_a_column_becomes_the_same_collision_in_a_row);
    g_test_add_func("/edit/finding-a-ball", test_finding_a_ball);
    g_test_add_func("/edit/one-dimension-keeps-the-order", test_one_dimension_keeps_the_order);
    g_test_add_func("/edit/extent", test_extent);
    g_test_add_func("/edit/arrangements-fit", test_arrangements_fit);
    g_test_add_func("/edit/gas", test_gas);
    g_test_add_func("/edit/from-collision", test_from_collision);
    g_test_add_func("/edit/from-collision-with-a-wall", test_from_collision_with_a_wall);
    g_test_add_func("/edit/settings", test_settings);
    g_test_add_func("/edit/undo", test_undo);
    g_test_add_func("/edit/undo-is-bounded", test_undo_is_bounded);
    return g_test_run();
}
