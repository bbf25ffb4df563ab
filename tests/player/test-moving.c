/* What is said while the balls move, and what Compare says of its sides. */
#include "player/page/now.h"
#include "player/player.h"
#include "player/state/sides.h"
#include "scene/file/lessons.h"
#include "scene/pairs.h"

static Scene *new_chain(void)
{
    Scene *scene = scene_new_draft(3);
    scene->world.balls[0] = (Ball){2, 0.25, {1.5, 2}, {3, 0}};
    scene->world.balls[1] = (Ball){1, 0.25, {3.2, 2}, {0, 0}};
    scene->world.balls[2] = (Ball){3, 0.25, {4.6, 2}, {0, 0}};
    scene->one_dimensional = true;
    pairs_set(&scene->world, 1, 2, 0);
    return scene_finish(scene, NULL);
}

static void assert_table(CaromPlayer *player, const char *expected)
{
    const PlayerState *at = carom_player_get_state(player);
    const Picture picture = state_get_picture(at, 0);
    g_autoptr(PageTable) table = now_dup_table(&picture, at->runs[0]->scene);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = table->columns; i < table->cells->len; i++) {
        const char *cell = page_table_get_cell(table, i)->text;
        g_string_append_printf(text, "%s|", cell != NULL ? cell : "");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_numbers_follow_the_collisions(void)
{
    g_autoptr(Scene) scene = new_chain();
    g_autoptr(CaromPlayer) player = carom_player_new(scene, DEFAULT_DISPLAY);
    assert_table(player, "Ball 1|3|6|9|Ball 2|0|0|0|Ball 3|0|0|0|Total||6|9|");
    carom_player_seek(player, 0.5);
    assert_table(player, "Ball 1|1|2|1|Ball 2|4|4|8|Ball 3|0|0|0|Total||6|9|");
}

static void test_a_crowd_lists_the_chosen_ball(void)
{
    Scene *draft = scene_new_draft(7);
    for (uint32_t i = 0; i < 7; i++) {
        draft->world.balls[i] = (Ball){i + 1, 0.1, {0.5 + 0.5 * i, 0.5 + 0.4 * i}, {0, 2}};
    }
    g_autoptr(Scene) scene = scene_finish(draft, NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, DEFAULT_DISPLAY);
    carom_player_choose_ball(player, 4);
    assert_table(player, "Ball 5|(0, 2)|(0, 10)|10|Total||(0, 56)|56|");
}

static void test_graphs_fit_the_action(void)
{
    g_autoptr(Scene) scene = new_chain();
    DisplayOptions display = DEFAULT_DISPLAY;
    display.show |= SHOW_GRAPHS;
    g_autoptr(CaromPlayer) player = carom_player_new(scene, display);
    carom_player_seek(player, 0.5);
    g_autoptr(GPtrArray) plots = now_dup_plots(carom_player_get_state(player));
    g_assert_cmpuint(plots->len, ==, 2);
    const Plot *velocity = plots->pdata[0], *position = plots->pdata[1];
    g_assert_cmpfloat_with_epsilon(velocity->x.high, 0.8, 1e-9);
    g_assert_nonnull(strstr(velocity->description, "Ball 2: 0 at the start, and 4 now."));
    g_assert_nonnull(strstr(position->description, "Ball 1: 1.5 at the start, and 2.8 now."));
}

static void assert_facts(const Scene *scene, const Scene *other, const char *expected)
{
    g_autoptr(Maths) facts = sides_dup_facts(scene, other, DEFAULT_STYLE);
    g_autofree char *text = maths_to_text(facts);
    g_autoptr(GRegex) spaces = g_regex_new(" +", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL);
    g_assert_cmpstr(plain, ==, expected);
}

static void test_every_difference_is_listed(void)
{
    g_autoptr(Scene) scene = new_chain();
    g_autoptr(Scene) equal = scene_new_contrast(scene, CONTRAST_MASSES);
    assert_facts(scene, equal, "m₁ = 2 kg m₂ = 1 kg m₃ = 3 kg");
    g_autoptr(Scene) other = scene_copy(scene);
    pairs_unset(&other->world, 1, 2);
    other->world.balls[0].velocity.x = 4;
    assert_facts(other, scene, "e₂,₃ = 1 v₁ = (4, 0) m/s");
    g_assert_null(sides_dup_facts(scene, scene, DEFAULT_STYLE));
}

/* A light ball pinned against a wall collapses on one side only. */
static void test_sides_pair_stop_with_stop(void)
{
    Scene *draft = scene_new_draft(2);
    draft->world.balls[0] = (Ball){100, 0.5, {2, 2}, {1, 0}};
    draft->world.balls[1] = (Ball){1, 0.2, {4, 2}, {0, 0}};
    draft->world.restitution = 0.5;
    g_autoptr(Scene) scene = scene_finish(draft, NULL);
    g_autoptr(Scene) elastic = scene_new_contrast(scene, CONTRAST_RESTITUTION);
    g_autoptr(CaromPlayer) both = carom_player_new(scene, DEFAULT_DISPLAY);
    g_autoptr(CaromPlayer) alone = carom_player_new(scene, DEFAULT_DISPLAY);
    carom_player_compare(both, elastic, DEFAULT_DISPLAY.engine);
    const PlayerState *at = carom_player_get_state(both);
    uint64_t last = 0, longest = 0;
    for (uint64_t stop = 1; stop <= 12; stop++) {
        carom_player_next_collision(both);
        carom_player_next_collision(alone);
        g_assert_cmpuint(at->runs[1]->entry->number, ==, stop);
        const Entry *own = carom_player_get_state(alone)->runs[0]->entry;
        if (own->number == last) {
            g_assert_cmpstr(carom_player_get_page(both, 0)->title, ==,
                            "This side has no more collisions.");
        } else {
            g_assert_cmpuint(at->runs[0]->entry->number, ==, own->number);
        }
        last = own->number;
        longest = MAX(longest, own->rounds);
    }
    g_assert_cmpuint(longest, >, 1);
}

static guint count_series(CaromPlayer *player)
{
    g_autoptr(GPtrArray) plots = now_dup_plots(carom_player_get_state(player));
    return ((Plot *)g_ptr_array_index(plots, 0))->series->len;
}

static void test_the_curve_waits_for_the_balls(void)
{
    g_autoptr(Scene) scene = lessons_load("gas", NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    g_assert_cmpuint(count_series(player), ==, 1);
    carom_player_play(player);
    g_assert_cmpuint(count_series(player), ==, 2);
}

static void fail(void)
{
    g_assert_not_reached();
}

/* The window restyles when it is resized, and calls off printing when the player is changed. */
static void test_a_resize_changes_nothing(void)
{
    g_autoptr(Scene) scene = new_chain();
    g_autoptr(CaromPlayer) player = carom_player_new(scene, DEFAULT_DISPLAY);
    carom_player_next_collision(player);
    const Working *working = carom_player_get_state(player)->runs[0]->working;
    g_signal_connect(player, "changed", fail, NULL);
    carom_player_restyle(player);
    g_assert_true(carom_player_get_state(player)->runs[0]->working == working);
}

static void count(int *calls)
{
    ++*calls;
}

static void test_looking_ahead_redraws_once(void)
{
    Scene *draft = scene_new_draft(900);
    for (uint32_t row = 0; row < 30; row++) {
        for (uint32_t column = 0; column < 30; column++) {
            draft->world.balls[30 * row + column] =
                (Ball){1,
                       0.04,
                       {0.2 + 0.12 * column, 0.2 + 0.12 * row},
                       vec2_polar(1, 37.0 * (row + column * column))};
        }
    }
    g_autoptr(Scene) scene = scene_finish(draft, NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, DEFAULT_DISPLAY);
    int redraws = 0;
    g_signal_connect_swapped(player, "moved", G_CALLBACK(count), &redraws);
    while (carom_player_is_busy(player)) {
        carom_player_tick(player, 1.0 / 60);
    }
    const PlayerState *at = carom_player_get_state(player);
    g_assert_cmpuint(timeline_get_frontier(at->runs[0]->timeline).rounds, >, 10000);
    g_assert_cmpint(redraws, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/now/numbers-follow-the-collisions", test_numbers_follow_the_collisions);
    g_test_add_func("/now/a-crowd-lists-the-chosen-ball", test_a_crowd_lists_the_chosen_ball);
    g_test_add_func("/now/graphs-fit-the-action", test_graphs_fit_the_action);
    g_test_add_func("/now/the-curve-waits-for-the-balls", test_the_curve_waits_for_the_balls);
    g_test_add_func("/now/looking-ahead-redraws-once", test_looking_ahead_redraws_once);
    g_test_add_func("/print/a-resize-changes-nothing", test_a_resize_changes_nothing);
    g_test_add_func("/compare/every-difference-is-listed", test_every_difference_is_listed);
    g_test_add_func("/compare/sides-pair-stop-with-stop", test_sides_pair_stop_with_stop);
    return g_test_run();
}
