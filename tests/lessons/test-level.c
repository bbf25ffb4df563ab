/* A lesson keeps to what its class has met, and its questions keep their answers back. */
#include "derivation/predict/guess.h"
#include "draw/picture/picture-draw.h"
#include "export/text/transcript.h"
#include "player/page/now.h"
#include "player/player.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"

#include <string.h>

/* By the bit of each Idea. */
static const char *const WORDS[IDEA_COUNT] = {
    "conserv|[Mm]omentum is kept",
    "[Ii]mpulse|N·s|Δp",
    "[Mm]ean force|Δt|\\barea\\b",
    "[Ee]nergy|\\bE[₁₂′]* [=≈]|\\d J\\b",
    "[Rr]estitution|Closing speed\\s+w = v[₁₂₃₄]|\\be [=≈(]|\\be\\(",
    "[Cc]entre of mass|reduced mass|μ",
};

static void append_table(GString *text, PageTable *table)
{
    for (guint i = 0; i < table->cells->len; i++) {
        const TableCell *cell = page_table_get_cell(table, i);
        g_string_append_printf(text, "%s\t%s\n", cell->text != NULL ? cell->text : "",
                               cell->spoken != NULL ? cell->spoken : "");
    }
    page_table_free(table);
}

static char *dup_figure(const Picture *picture, const Scene *scene)
{
    return picture_dup_description(picture, &(Appearance){.palette = palette_get_print(),
                                                          .text_size = DEFAULT_TEXT_SIZE,
                                                          .scene = scene});
}

/* All that can be read or heard now. */
static char *dup_all_on_show(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Scene *scene = at->runs[0]->scene;
    GString *text = g_string_new(at->mode == MODE_POINT ? scene->lesson.point : scene->lesson.aim);
    g_string_append(text, scene->lesson.question);
    for (size_t side = 0; side < at->run_count; side++) {
        const Picture picture = state_get_picture(at, side);
        g_autofree char *figure = dup_figure(&picture, scene);
        g_string_append(text, figure);
        if (!state_is_stopped(at)) {
            append_table(text, now_dup_table(&picture, scene));
            continue;
        }
        const Page *page = carom_player_get_page(player, side);
        g_autofree char *words = transcript_of_page(page, TRANSCRIPT_TEXT);
        g_string_append(text, words);
        for (int i = 0; i < page->tab_count; i++) {
            g_string_append_printf(text, "\n%s", page->tabs[i].label);
        }
        g_autofree char *facts = page->facts != NULL ? maths_to_text(page->facts) : NULL;
        g_string_append_printf(text, "\n%s\n", facts != NULL ? facts : "");
        if (page->before_after != NULL) {
            append_table(text, page_dup_before_after(page, TABLE_ARROWS));
        }
    }
    return g_string_free(text, FALSE);
}

static void check_level(CaromPlayer *player)
{
    const unsigned unmet = carom_player_get_state(player)->style.unmet;
    g_autofree char *text = unmet != 0 ? dup_all_on_show(player) : NULL;
    for (int bit = 0; bit < IDEA_COUNT; bit++) {
        if (unmet >> bit & 1 && g_regex_match_simple(WORDS[bit], text, 0, 0)) {
            g_error("The class has not met %s:\n%s", idea_names[bit], text);
        }
    }
}

static void check_guess(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Page *page = carom_player_get_page(player, 0);
    const Working *working = at->runs[0]->working;
    const Collision *collision = working->collision;
    g_assert_true(state_hides_future(at));
    g_assert_true(page->figure.outcome_hidden);
    g_assert_null(page->before_after);
    g_assert_null(strstr(page->heading, "apart"));

    g_autofree char *text = transcript_of_page(page, TRANSCRIPT_TEXT);
    g_assert_nonnull(strstr(text, "mass, kg"));
    g_assert_null(strstr(text, "kg·m/s"));
    g_autofree char *figure = dup_figure(&page->figure, page->scene);
    g_auto(GStrv) stated = g_regex_split_simple("prime equals (?:negative )?\\d", figure, 0, 0);
    g_assert_cmpuint(g_strv_length(stated) - 1, ==, g_str_has_suffix(page->text, "m/s.") ? 1 : 0);
    uint32_t asked = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        if (guess_asks(working, i)) {
            asked++;
            g_assert_cmpfloat(vec2_distance(at->guess.after[i], collision->balls[i].after), >, 0.1);
        }
    }
    g_assert_true(g_str_has_prefix(page->title, asked == 2 ? "What is each velocity"
                                                : collision->contacts->law == LAW_STICK
                                                    ? "What is their velocity"
                                                    : "What is the velocity of"));
    g_assert_true(asked == 1 || collision->contacts->law != LAW_STICK);
}

static void walk(Scene *scene, bool predicts)
{
    DisplayOptions display = scene->display;
    display.predict |= predicts;
    g_autoptr(CaromPlayer) player = carom_player_new(scene, display);
    if (display.contrast != CONTRAST_NONE && !predicts) {
        g_autoptr(Scene) other = scene_new_contrast(scene, display.contrast);
        carom_player_compare(player, other, other->display.engine);
    }
    const PlayerState *at = carom_player_get_state(player);
    for (; at->mode != MODE_POINT || state_has_next_part(at); carom_player_next(player)) {
        if (at->mode == MODE_GUESS) {
            check_guess(player);
        }
        check_level(player);
    }
    check_level(player);
}

static void test_lesson(gconstpointer id)
{
    g_autoptr(Scene) scene = lessons_load(id, NULL);
    walk(scene, false);
    if (scene->display.pause_at != PAUSE_NEVER) {
        walk(scene, true);
    }
}

/* A teacher's own lesson needs only the ticks for what the class has met. */
static void test_any_class(gconstpointer id)
{
    static const unsigned UNMET[] = {
        (1U << IDEA_COUNT) - 1,
        IDEA_CONSERVATION | IDEA_FORCE | IDEA_ENERGY | IDEA_RESTITUTION,
        IDEA_ENERGY | IDEA_RESTITUTION,
        IDEA_RESTITUTION,
        IDEA_IMPULSE | IDEA_FORCE,
    };
    g_autoptr(Scene) lesson = lessons_load(id, NULL);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(UNMET); i++) {
        g_autoptr(Scene) scene = scene_copy(lesson);
        g_strlcpy(scene->lesson.aim, "", 1);
        g_strlcpy(scene->lesson.question, "", 1);
        g_strlcpy(scene->lesson.point, "", 1);
        scene->brief = (Brief){.unmet = UNMET[i / 2]};
        scene->world.restitution = i % 2 == 0 ? 1 : 0.6;
        walk(scene, false);
    }
}

static void test_a_count_is_not_on_the_timeline(void)
{
    g_autoptr(Scene) scene = lessons_load("pi", NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    g_assert_true(state_hides_future(carom_player_get_state(player)));
    carom_player_go_to_point(player);
    g_assert_false(state_hides_future(carom_player_get_state(player)));
}

static char *dup_step_text(Scene *scene, DisplayOptions display, int stop, size_t step)
{
    g_autoptr(CaromPlayer) player = carom_player_new(scene, display);
    carom_player_go_to_part(player, scene_count_parts(scene) - 1);
    for (int i = 0; i < stop; i++) {
        carom_player_next_collision(player);
    }
    carom_player_go_to_step(player, step);
    return transcript_of_page(carom_player_get_page(player, 0), TRANSCRIPT_TEXT);
}

/* A hits B, B hits C, and C hits the wall, with impulses of 4, 4 and 8 N·s. */
static void test_every_system(void)
{
    static const int IMPULSES[3][3] = {{-4, 4, 0}, {0, -4, 4}, {0, 0, -8}};
    g_autoptr(Scene) scene = lessons_load("system", NULL);
    DisplayOptions display = scene->display;
    for (display.system = 1; display.system < 8; display.system++) {
        for (int stop = 0; stop < 3; stop++) {
            int change = 0;
            for (int ball = 0; ball < 3; ball++) {
                change += display.system >> ball & 1 ? IMPULSES[stop][ball] : 0;
            }
            g_autofree char *text = dup_step_text(scene, display, stop + 1, LAST_STEP);
            g_autofree char *impulse =
                g_strdup_printf("impulse, %s%d N·s", change < 0 ? "−" : "", abs(change));
            g_assert_nonnull(strstr(text, change != 0 ? impulse : "keeps its momentum"));
        }
    }
}

static void test_a_typed_fraction_stays_one(void)
{
    g_autoptr(Scene) lesson = lessons_load("right-angle", NULL);
    g_autoptr(Scene) scene = scene_copy(lesson);
    scene->world.restitution = 1.0 / 3;
    g_autofree char *text = dup_step_text(scene, DEFAULT_DISPLAY, 1, STEP_EXCHANGE);
    g_assert_nonnull(strstr(text, "e = 1/3"));
    g_assert_nonnull(strstr(text, "= 2/3"));
    g_assert_nonnull(strstr(text, "external force"));
}

static void assert_step_has(const char *id, const Brief *brief, int stop, size_t step,
                            const char *words)
{
    g_autoptr(Scene) lesson = lessons_load(id, NULL);
    g_autoptr(Scene) scene = scene_copy(lesson);
    scene->brief = brief != NULL ? *brief : lesson->brief;
    DisplayOptions display = scene->display;
    display.predict = false;
    display.contact_time = 0.05;
    g_autofree char *text = dup_step_text(scene, display, stop, step);
    if (strstr(text, words) == NULL) {
        g_error("There is no “%s” in:\n%s", words, text);
    }
}

static void test_the_lines_are_a_teachers(void)
{
    assert_step_has("momentum", NULL, 1, 0, "v₂ = −3 m/s\n\nAfter\n    v′ = 0 m/s");
    assert_step_has("light-and-heavy", NULL, 1, 1, "J₁ = Δp₁ = m₁(v₁′ − v₁)");
    assert_step_has("airbag", NULL, 1, 1, "J = |Δp₁| = ");
    assert_step_has("airbag", NULL, 1, 2, "F = J/Δt = 600/0.05 = 12000 N");
    assert_step_has("wagons", NULL, 2, 0, "mAB = mA + mB = 3000 + 1000 = 4000 kg");
}

static void test_an_oblique_bounce_follows_its_brief(void)
{
    assert_step_has("opening", &(Brief){.given = TOLD_FIRST_AFTER}, 1, 0, "v₁′ = (1.3, −0.9)");
    assert_step_has("opening", &(Brief){.given = TOLD_FIRST_AFTER}, 1, 2, "= 3.1 m/s");
    assert_step_has("opening", &(Brief){.sought = SOUGHT_IMPULSE}, 1, STEP_CHECK,
                    "J₂ = m₂(v₂′ − v₂)");
    assert_step_has("opening", &(Brief){.sought = SOUGHT_FORCE}, 1, STEP_CHECK, "F = J/Δt = 4.5/");
}

static void test_one_ball_stops_at_walls(void)
{
    g_autoptr(Scene) scene = lessons_load("wall", NULL);
    g_autoptr(CaromPlayer) player = carom_player_new(scene, DEFAULT_DISPLAY);
    carom_player_next_collision(player);
    g_assert_true(state_is_stopped(carom_player_get_state(player)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autofree char *path = g_strdup_printf("/level/lesson/%s", *id);
        g_test_add_data_func(path, *id, test_lesson);
    }
    static const char *const KINDS[] = {"opening", "swap", "wall", "junction", "skaters", "masses"};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autofree char *path = g_strdup_printf("/level/any-class/%s", KINDS[i]);
        g_test_add_data_func(path, KINDS[i], test_any_class);
    }
    g_test_add_func("/level/the-lines-are-a-teachers", test_the_lines_are_a_teachers);
    g_test_add_func("/level/an-oblique-bounce-follows-its-brief",
                    test_an_oblique_bounce_follows_its_brief);
    g_test_add_func("/level/a-count-is-not-on-the-timeline", test_a_count_is_not_on_the_timeline);
    g_test_add_func("/level/every-system", test_every_system);
    g_test_add_func("/level/a-typed-fraction-stays-one", test_a_typed_fraction_stays_one);
    g_test_add_func("/level/one-ball-stops-at-walls", test_one_ball_stops_at_walls);
    return g_test_run();
}
