/* Inside the Impact as the player walks it, with its lines and its figure. */
#include "derivation/calculator.h"
#include "draw/ink.h"
#include "draw/picture/framed.h"
#include "player/player.h"
#include "scene/file/file.h"

#define FRAME (1.0 / 60)
#define TABLE "{'table': {'width': 10, 'height': 10}, "
#define PAIR                                                                                       \
    "'balls': [{'mass': 3, 'radius': 0.4, 'position': [3, 5], 'velocity': [3, 0]},"                \
    "{'mass': 2, 'radius': 0.3, 'position': [5, 5], 'velocity': [-2, 0]}]"

static const char *const SCENES[] = {
    TABLE "'restitution': 0.6, " PAIR "}",
    TABLE "'restitution': 0, " PAIR "}",
    TABLE "'restitution': 0.83, 'balls': [{'mass': 0.0027, 'radius': 0.02, 'position': [6, 5], "
          "'velocity': [-17.3, 0]}, {'mass': 7260, 'radius': 1, 'position': [3, 5]}]}",
    TABLE "'balls': [{'mass': 1.7, 'radius': 0.5, 'position': [3, 5], 'velocity': [2.3, 0.1]},"
          "{'mass': 0.9, 'radius': 0.5, 'position': [5, 5.6]}]}",
    TABLE "'stick': true, 'balls': [{'mass': 1500, 'radius': 0.5, 'position': [2, 5], 'velocity': "
          "[3, 0]}, {'mass': 2500, 'radius': 0.5, 'position': [5, 1], 'velocity': [0, 4]}]}",
    TABLE "'explosions': [{'time': 1, 'balls': [1, 2], 'energy': 7}], 'balls': [{'mass': 60, "
          "'radius': 0.5, 'position': [4, 5]}, {'mass': 45, 'radius': 0.5, 'position': [5, 5]}]}",
    TABLE "'wall_restitution': 0.7, 'view': {'pause_at': 'walls-too'}, 'balls': [{'mass': 0.058, "
          "'radius': 0.033, 'position': [3, 5], 'velocity': [-31, 0]}]}",
};

static Scene *scene_of(const char *source)
{
    g_autofree char *text = g_strdelimit(g_strdup(source), "'", '"');
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return scene;
}

static int settle(CaromPlayer *player)
{
    int frames = 0;
    for (; carom_player_is_busy(player); frames++) {
        carom_player_tick(player, FRAME);
    }
    return frames;
}

static CaromPlayer *stopped_player_new(const char *source)
{
    g_autoptr(Scene) scene = scene_of(source);
    CaromPlayer *player = carom_player_new(scene, scene->display);
    carom_player_next_collision(player);
    settle(player);
    return player;
}

static void check_figure(const Page *page)
{
    g_autoptr(cairo_t) cr = canvas_new(640, 560);
    const Appearance appearance = {.palette = palette_get(false, false), .text_size = 16};
    const Rect clear = {40, 40, 560, 480};
    draw_framed(cr, &page->figure, (Rect){0, 0, 640, 560}, clear, &appearance);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    const Rect ink = canvas_find(cr, NULL);
    g_assert_true(rect_contains(clear, rect_corner(ink)));
    g_assert_true(rect_contains(clear, rect_far_corner(ink)));
    g_assert_cmpfloat(canvas_find(cr, &appearance.palette->normal).width, >, 40);
}

static void check_lines(const Page *page, int digits)
{
    guint count = 0;
    for (guint i = 0; i < page->sections->len; i++) {
        const GPtrArray *lines = page_get_section(page, i)->lines;
        for (guint j = 0; j < lines->len; j++, count++) {
            const Line *line = g_ptr_array_index(lines, j);
            if (line->numbers != NULL) {
                assert_line_adds_up(line, digits);
            }
        }
    }
    g_assert_cmpuint(count, >=, 3);
}

static void test_every_moment_adds_up_and_fits(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SCENES); i++) {
        g_autoptr(CaromPlayer) player = stopped_player_new(SCENES[i]);
        const PlayerState *at = carom_player_get_state(player);
        carom_player_open_impact(player);
        g_assert_cmpint(at->mode, ==, MODE_IMPACT);
        for (int fifth = 5 * (int)at->inside.progress; fifth <= 5 * IMPACT_PART; fifth++) {
            carom_player_set_progress(player, fifth / 5.0);
            check_lines(carom_player_get_page(player, 0), at->style.digits);
        }
        carom_player_set_progress(player, IMPACT_DEEPEST);
        check_figure(carom_player_get_page(player, 0));
        carom_player_set_contact_time(player, (i % 2 == 0 ? 10 : 0.2) * at->inside.first_time);
        check_figure(carom_player_get_page(player, 0));
    }
}

static void assert_walk(const char *source, const char *const *labels, int count)
{
    g_autoptr(CaromPlayer) player = stopped_player_new(source);
    const PlayerState *at = carom_player_get_state(player);
    carom_player_open_impact(player);
    for (int i = 0; i < count; i++) {
        const Page *page = carom_player_get_page(player, 0);
        g_assert_cmpint(page->tab_count, ==, count);
        g_assert_cmpstr(page->tabs[page->current_tab].label, ==, labels[i]);
        g_assert_cmpstr(page->next, ==, i + 1 < count ? labels[i + 1] : NULL);
        carom_player_next(player);
        g_assert_false(carom_player_is_busy(player));
    }
    g_assert_cmpint(at->mode, ==, MODE_STEP);
    g_assert_cmpint(at->step, ==, STEP_CONTACT);
}

static void test_the_stages_suit_the_law(void)
{
    assert_walk(SCENES[0], (const char *[]){"Touch", "Squash", "Deepest", "Spring back", "Part"},
                5);
    assert_walk(SCENES[4], (const char *[]){"Touch", "Squash", "Deepest", "Stay"}, 4);
    assert_walk(SCENES[5], (const char *[]){"Release", "Push", "Part"}, 3);
}

static void test_it_animates_and_then_rests(void)
{
    g_autoptr(CaromPlayer) player = stopped_player_new(SCENES[0]);
    const PlayerState *at = carom_player_get_state(player);
    carom_player_set_animated(player, true);
    carom_player_open_impact(player);
    carom_player_next(player);
    carom_player_tick(player, FRAME);
    const double shown = inside_get_shown_progress(at->inside, at->phase);
    g_assert_true(shown > IMPACT_TOUCH && shown < IMPACT_SQUASH);
    carom_player_next(player);
    g_assert_cmpfloat(inside_get_shown_progress(at->inside, at->phase), ==, shown);
    g_assert_cmpint(settle(player), >, 60);
    g_assert_cmpfloat(inside_get_shown_progress(at->inside, at->phase), ==, IMPACT_DEEPEST);
}

static void test_a_view_puts_it_in_the_walk(void)
{
    const char *source = TABLE "'view': {'show': ['impact'], 'contact_time': 0.15}, " PAIR "}";
    g_autoptr(CaromPlayer) player = stopped_player_new(source);
    const PlayerState *at = carom_player_get_state(player);
    carom_player_go_to_step(player, STEP_CHECK);
    carom_player_next(player);
    g_assert_cmpint(at->mode, ==, MODE_IMPACT);
    g_assert_cmpfloat(at->inside.contact_time, ==, 0.15);
    carom_player_previous(player);
    g_assert_cmpint(at->mode, ==, MODE_STEP);
    for (int press = 0; press <= IMPACT_STAGE_COUNT; press++) {
        carom_player_next(player);
    }
    g_assert_cmpint(at->mode, ==, MODE_PLAYING);

    g_autofree char *saved = scene_to_text(at->runs[0]->scene);
    g_autoptr(Scene) again = scene_of(saved);
    g_assert_nonnull(strstr(saved, "\"format\": 3"));
    g_assert_cmpfloat(again->display.contact_time, ==, 0.15);
    g_assert_cmpint(again->display.show, ==, SHOW_IMPACT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/impact/every-moment-adds-up-and-fits", test_every_moment_adds_up_and_fits);
    g_test_add_func("/impact/the-stages-suit-the-law", test_the_stages_suit_the_law);
    g_test_add_func("/impact/it-animates-and-then-rests", test_it_animates_and_then_rests);
    g_test_add_func("/impact/a-view-puts-it-in-the-walk", test_a_view_puts_it_in_the_walk);
    return g_test_run();
}
