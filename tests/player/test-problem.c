#include "player/player.h"
#include "problem/statement.h"
#include "scene/file/file.h"

#include <string.h>

static Scene *parse(const char *facts, GError **error)
{
    g_autofree char *text = g_strdup_printf("{\"format\": 2, \"problem\": {%s}}", facts);
    g_strdelimit(text, "'", '"');
    return scene_parse(text, strlen(text), error);
}

static CaromPlayer *player_new(const char *facts)
{
    g_autoptr(Scene) scene = parse(facts, NULL);
    return carom_player_new(scene, DEFAULT_DISPLAY);
}

static char *dup_label(CaromPlayer *player, size_t body, BookPanel panel)
{
    const BookFigure *figure = carom_player_get_page(player, 0)->figure.book;
    return maths_to_text(figure->bodies[body].motions[panel].label);
}

static void test_an_answer_waits_for_its_step(void)
{
    g_autoptr(CaromPlayer) player =
        player_new("'kind': 'stick', 'm1': '10 g', 'm2': 2, 'rise': '5 cm'");
    const PlayerState *at = carom_player_get_state(player);
    for (int step = 0; step < 3; step++, carom_player_next(player)) {
        g_autofree char *before = dup_label(player, 0, BOOK_BEFORE);
        g_autofree char *after = dup_label(player, 0, BOOK_AFTER);
        g_assert_cmpint(strstr(after, "0.9899") != NULL, ==, step >= 1);
        g_assert_cmpint(strstr(before, "199") != NULL, ==, step >= 2);
        g_assert_cmpint(state_get_finding(at, FACT_BEFORE) != NULL, ==, step >= 2);
    }
}

static void test_the_six_steps_can_be_the_working(void)
{
    g_autoptr(CaromPlayer) player =
        player_new("'m1': 2, 'm2': 3, 'v1': '(3; 3)', 'v2': '(-5; 2)', 'restitution': '1/4'");
    const PlayerState *at = carom_player_get_state(player);
    for (StepId step = STEP_CONTACT; step < STEP_COUNT; step++) {
        carom_player_next(player);
        g_assert_cmpint(at->mode, ==, MODE_STEP);
        g_assert_cmpint(at->step, ==, step);
        g_assert_cmpint(state_get_finding(at, FACT_AFTER) != NULL, ==, step >= STEP_RECOMBINE);
    }
    g_assert_cmpfloat_with_epsilon(state_get_finding(at, FACT_AFTER)->value.x, -3, 1e-12);
    carom_player_next(player);
    g_assert_cmpfloat(at->watched, >, 0);
    while (carom_player_is_busy(player)) {
        carom_player_tick(player, 0.1);
    }
    g_assert_null(carom_player_get_page(player, 0)->figure.book);
}

static void test_back_retraces_two_answers(void)
{
    g_autoptr(CaromPlayer) player =
        player_new("'m1': 3, 'm2': 1, 'v1': 4, 'restitution': 1, 'v1-after': '?@10'");
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(size_t));
    while (at->mode == MODE_SOLUTION) {
        const size_t place = (size_t)100 * at->answer + at->solution_step;
        g_array_append_val(places, place);
        carom_player_next(player);
    }
    g_assert_cmpuint(at->answer, ==, 1);
    for (guint i = places->len; i-- > 0;) {
        carom_player_previous(player);
        g_assert_cmpuint((size_t)100 * at->answer + at->solution_step, ==,
                         g_array_index(places, size_t, i));
    }
}

static Facts make_up_facts(GRand *dice)
{
    static const char *const TEXTS[] = {"1",      "2",      "3",   "0.5",  "2,5", "1.000",
                                        "-2",     "0",      "?",   "?@30", "5@?", "4@60",
                                        "(1; 2)", "(?; 2)", "3 k", "\"\\"};
    Facts facts = {.kind = g_rand_int_range(dice, 0, PROBLEM_KIND_COUNT),
                   .wall = g_rand_int_range(dice, 0, 4) == 0,
                   .in_plane = g_rand_boolean(dice),
                   .extra_bodies = g_rand_int_range(dice, 0, 3)};
    facts_set_name(&facts, 0, g_rand_boolean(dice) ? "小车 <i>" : "");
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (g_rand_int_range(dice, 0, 100) < (id < FACT_AFTER ? 90 : id < FACT_NORMAL ? 25 : 4)) {
            const int choices = fact_is_velocity(id) ? (int)G_N_ELEMENTS(TEXTS) : 5;
            statement_type(&facts, id, TEXTS[g_rand_int_range(dice, 0, choices)],
                           g_rand_boolean(dice) ? COMMA_IF_CLEAR : COMMA_IS_DECIMAL);
        }
    }
    return facts;
}

static void test_any_problem_is_saved_whole_and_can_be_walked(void)
{
    static void (*const MOVES[])(CaromPlayer *) = {
        carom_player_next,         carom_player_next,       carom_player_next,
        carom_player_next,         carom_player_previous,   carom_player_watch,
        carom_player_open_what_if, carom_player_open_proof, carom_player_open_impact};
    g_autoptr(GRand) dice = g_rand_new_with_seed(12);
    int answered = 0;
    for (int round = 0; round < 150; round++) {
        const Facts typed = make_up_facts(dice);
        g_autoptr(Scene) scene = statement_new_scene(&typed, NULL);
        g_autofree char *text = scene_to_text(scene);
        g_autoptr(Scene) reopened = scene_parse(text, strlen(text), NULL);
        g_autoptr(CaromPlayer) player = carom_player_new(reopened, DEFAULT_DISPLAY);
        const PlayerState *at = carom_player_get_state(player);
        for (FactId id = 0; id < FACT_COUNT; id++) {
            const OldFact *fact = &at->problem->facts.list[id];
            g_assert_cmpstr(fact->text, ==, typed.list[id].text);
            g_assert_cmpint(fact->state, ==, typed.list[id].state);
            g_assert_cmpfloat(fact->typed.part[0].value, ==, typed.list[id].typed.part[0].value);
        }
        answered += at->problem->answer_count > 0;
        for (int move = 0; move < 20; move++) {
            MOVES[g_rand_int_range(dice, 0, G_N_ELEMENTS(MOVES))](player);
            carom_player_tick(player, 0.2);
            g_assert_nonnull(carom_player_get_page(player, 0)->title);
        }
        g_autoptr(GPtrArray) pages = pages_new_for_state(at, true);
        g_assert_cmpuint(pages->len, >=, 2);
    }
    g_assert_cmpint(answered, >, 15);
}

static void test_a_fault_in_a_file_is_named(void)
{
    static const char *const CASES[][2] = {{"'mass': 1", "“mass” is unknown"},
                                           {"'bodies': 5", "2, 3 or 4"},
                                           {"'kind': 'splat'", "explode"},
                                           {"'v1': [3, 4]", "“v1”"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Scene) scene = parse(CASES[i][0], NULL);
        g_assert_false(statement_from_json(scene->problem, &(Facts){0}, &error));
        g_assert_nonnull(strstr(error->message, CASES[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problem/an-answer-waits-for-its-step", test_an_answer_waits_for_its_step);
    g_test_add_func("/problem/the-six-steps-can-be-the-working",
                    test_the_six_steps_can_be_the_working);
    g_test_add_func("/problem/back-retraces-two-answers", test_back_retraces_two_answers);
    g_test_add_func("/problem/any-problem-is-saved-whole-and-can-be-walked",
                    test_any_problem_is_saved_whole_and_can_be_walked);
    g_test_add_func("/problem/a-fault-in-a-file-is-named", test_a_fault_in_a_file_is_named);
    return g_test_run();
}
