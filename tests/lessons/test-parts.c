/* Lessons that other scenes lead in to: their file, and the walk through them. */
#include "player/player.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"

#include <string.h>

static CaromPlayer *player_new(const char *id)
{
    g_autoptr(Scene) scene = lessons_load(id, NULL);
    return carom_player_new(scene, scene->display);
}

static void go_to_point(CaromPlayer *player)
{
    while (carom_player_get_state(player)->mode != MODE_POINT) {
        carom_player_next(player);
    }
}

/* The most presses: it never waits for the balls to get anywhere. */
static void test_cradle_is_short(void)
{
    g_autoptr(CaromPlayer) player = player_new("cradle");
    const PlayerState *at = carom_player_get_state(player);
    int presses = 0;
    for (; at->mode != MODE_POINT || state_has_next_part(at); presses++) {
        carom_player_next(player);
        g_assert_true(at->part == 0 || !state_is_stopped(at));
    }
    g_assert_cmpint(presses, <=, 12);
    g_assert_cmpuint(at->arrivals, ==, 1);
}

static void test_pi_counts_up_and_back(void)
{
    g_autoptr(CaromPlayer) player = player_new("pi");
    const PlayerState *at = carom_player_get_state(player);
    const uint64_t counts[] = {3, 31, 314};
    for (guint part = 0; part < 3; part++) {
        g_assert_cmpint(at->mode, ==, MODE_QUESTION);
        go_to_point(player);
        g_assert_cmpuint(at->runs[0]->moment.rounds, ==, counts[part]);
        carom_player_next(player);
    }
    for (int part = 2; part >= 0; part--) {
        g_assert_cmpint(at->mode, ==, MODE_POINT);
        g_assert_cmpuint(at->runs[0]->moment.rounds, ==, counts[part]);
        carom_player_previous(player);
        g_assert_cmpint(at->mode, ==, MODE_QUESTION);
        carom_player_previous(player);
    }
    g_assert_cmpint(at->mode, ==, MODE_QUESTION);
    g_assert_cmpuint(at->part, ==, 0);
}

static void test_the_frame_is_derived_before_it_is_used(void)
{
    g_autoptr(CaromPlayer) player = player_new("centre-of-mass");
    const PlayerState *at = carom_player_get_state(player);
    g_assert_false(at->display.show & SHOW_CENTRE_FRAME);
    carom_player_next_collision(player);
    carom_player_go_to_step(player, LAST_STEP);
    const Page *page = carom_player_get_page(player, 0);
    const GPtrArray *lines = page_get_section(page, page->sections->len - 1)->lines;
    g_assert_cmpuint(lines->len, ==, 2);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *text = maths_to_text(((const Line *)lines->pdata[i])->maths);
        g_assert_true(g_str_has_suffix(text, "(1.5, 0) m/s"));
    }
    go_to_point(player);
    carom_player_next(player);
    g_assert_true(at->display.show & SHOW_CENTRE_FRAME);
}

static void test_a_part_keeps_only_the_way_of_writing(void)
{
    g_autoptr(CaromPlayer) player = player_new("cradle");
    const PlayerState *at = carom_player_get_state(player);
    DisplayOptions display = at->display;
    display.notation = NOTATION_UV;
    display.speed = 4;
    carom_player_set_display(player, display);
    carom_player_go_to_part(player, 1);
    g_assert_cmpint(at->display.notation, ==, NOTATION_UV);
    g_assert_cmpfloat(at->display.speed, ==, at->whole->display.speed);
    g_assert_cmpint(at->display.pause_at, ==, PAUSE_NEVER);
}

static void test_an_edit_drops_the_words_of_any_part(void)
{
    g_autoptr(Scene) lesson = lessons_load("pi", NULL);
    for (guint part = 0; part < scene_count_parts(lesson); part++) {
        g_autoptr(Scene) draft = scene_copy(scene_get_part(lesson, part));
        lessons_drop_stock_words(&draft->lesson);
        g_assert_false(scene_is_lesson(draft));
        g_assert_cmpuint(scene_count_parts(draft), ==, 1);
    }
}

static void test_an_edit_keeps_rewritten_words(void)
{
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(Scene) scene = lessons_load(*id, NULL);
        Lesson *lesson = &scene->lesson;
        char **const texts[] = {&lesson->aim, &lesson->question, &lesson->point};
        const size_t own = (size_t)(id - lessons_get_ids()) % G_N_ELEMENTS(texts);
        g_free(*texts[own]);
        *texts[own] = g_strdup("My own");
        lessons_drop_stock_words(lesson);
        for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
            g_assert_cmpstr(*texts[i], ==, i == own ? "My own" : NULL);
        }
    }
}

static void test_a_saved_lesson_opens_whole(void)
{
    g_autofree char *stored = NULL;
    g_assert_true(g_file_get_contents(SOURCE_DIR "/tests/scene/fixtures/format-2-parts.carom",
                                      &stored, NULL, NULL));
    g_autoptr(Scene) lesson = scene_parse(stored, strlen(stored), NULL);
    g_assert_cmpuint(scene_count_parts(lesson), ==, 2);
    g_autofree char *saved = scene_to_text(lesson);
    g_autoptr(GRegex) format = g_regex_new("\"format\": [12]", 0, 0, NULL);
    g_autofree char *expected = g_regex_replace(format, stored, -1, 0, "\"format\": 3", 0, NULL);
    g_assert_cmpstr(saved, ==, expected);
}

#define BALL "{\"mass\": 1, \"radius\": 1, \"position\": [2, 2]}"
#define TABLE "\"table\": {\"width\": 6, \"height\": 4}"
#define SCENE TABLE ", \"balls\": [" BALL "]"
#define PART "{" SCENE ", \"lesson\": {\"point\": \"P\"}}"
#define THREE_PARTS PART ", " PART ", " PART

static void test_a_bad_part_is_named(void)
{
    static const char *const cases[][2] = {
        {"3", "Entry 1 of “lead_in”"},
        {PART ", {" SCENE "}", "Entry 2 of “lead_in”: A scene that leads in needs"},
        {"{" SCENE ", \"lead_in\": []}", "of its own"},
        {"{" TABLE ", \"balls\": [" BALL ", " BALL "]}", "overlap"},
        {THREE_PARTS ", " THREE_PARTS ", " THREE_PARTS ", " PART, "At most 9"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("{" SCENE ", \"lead_in\": [%s]}", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(scene_parse(text, strlen(text), &error));
        g_assert_error(error, INPUT_ERROR, INPUT_ERROR_INVALID);
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/parts/cradle-is-short", test_cradle_is_short);
    g_test_add_func("/parts/pi-counts-up-and-back", test_pi_counts_up_and_back);
    g_test_add_func("/parts/frame-is-derived", test_the_frame_is_derived_before_it_is_used);
    g_test_add_func("/parts/way-of-writing", test_a_part_keeps_only_the_way_of_writing);
    g_test_add_func("/parts/edit-drops-the-words", test_an_edit_drops_the_words_of_any_part);
    g_test_add_func("/parts/edit-keeps-rewritten-words", test_an_edit_keeps_rewritten_words);
    g_test_add_func("/parts/opens-whole", test_a_saved_lesson_opens_whole);
    g_test_add_func("/parts/bad-part-is-named", test_a_bad_part_is_named);
    return g_test_run();
}
