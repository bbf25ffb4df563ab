#include "player/player.h"
#include "player/scene-problem.h"
#include "problem/problem-edit.h"
#include "problem/problem-file.h"
#include "problem/stages.h"
#include "scene/file/file.h"
#include "scene/file/lessons.h"

#include <string.h>

#define VELOCITY(body, stage) quantity_id(QUANTITY_VELOCITY, body, stage)

#define OBLIQUE                                                                                    \
    "'bodies': [{'mass': 2, 'velocity': '(3; 3)'}, {'mass': 3, 'velocity': '(-5; 2)'}], "          \
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'restitution': '1/4', 'normal': 0}]"

static Problem *parse(const char *facts)
{
    g_autofree char *text = g_strdup_printf("{'format': 3, 'problem': {%s}}", facts);
    g_strdelimit(text, "'", '"');
    g_autoptr(GError) error = NULL;
    Problem *problem = problem_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return problem;
}

/* Takes over the problem. */
static CaromPlayer *player_new(Problem *problem)
{
    g_autoptr(Scene) idle = scene_new_plain();
    CaromPlayer *player = carom_player_new(idle, DEFAULT_DISPLAY);
    carom_player_load_problem(player, problem, DEFAULT_DISPLAY);
    problem_unref(problem);
    return player;
}

static Vec2 get_found(const PlayerState *at, QuantityId id)
{
    const Finding *finding = state_get_finding(at, id);
    g_assert_nonnull(finding);
    return findings_get_value(state_get_answer(at)->findings, finding, at->values);
}

static void wait_for_solver(CaromPlayer *player)
{
    while (carom_player_is_solving(player)) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static void test_an_answer_waits_for_its_step(void)
{
    g_autoptr(CaromPlayer) player = player_new(problem_new_example(false));
    const PlayerState *at = carom_player_get_state(player);
    g_assert_null(state_get_finding(at, VELOCITY(1, 1)));
    carom_player_next(player);
    g_assert_cmpfloat_with_epsilon(get_found(at, VELOCITY(1, 1)).x, sqrt(0.98), 1e-12);
    g_assert_null(state_get_finding(at, VELOCITY(1, 0)));
    carom_player_go_to_step(player, LAST_STEP);
    g_assert_cmpfloat_with_epsilon(get_found(at, VELOCITY(1, 0)).x, 201 * sqrt(0.98), 1e-9);
}

static void test_the_walk_ends_at_the_answer(void)
{
    g_autoptr(CaromPlayer) player = player_new(parse(OBLIQUE));
    const PlayerState *at = carom_player_get_state(player);
    for (int press = 0; press < MOST_STEPS && at->watched == 0; press++) {
        carom_player_next(player);
    }
    g_assert_cmpint(state_get_role(at), ==, ROLE_ANSWER);
    g_assert_cmpfloat(at->watched, >, 0);
    while (carom_player_is_busy(player)) {
        carom_player_tick(player, 0.1);
    }
    carom_player_go_to_tab(player, TAB_MORE);
    g_assert_cmpint(state_get_role(at), >, ROLE_ANSWER);
    g_assert_cmpuint(state_count_steps(at), ==, state_get_answer(at)->step_count);
}

static void test_the_six_steps_are_one_tab_away(void)
{
    g_autoptr(CaromPlayer) player = player_new(parse(OBLIQUE));
    const PlayerState *at = carom_player_get_state(player);
    carom_player_next(player);
    carom_player_go_to_tab(player, TAB_SIX_STEPS);
    for (size_t step = 0; step < STEP_COUNT; step++) {
        carom_player_go_to_step(player, step);
        g_assert_cmpint(at->mode, ==, MODE_STEP);
        g_assert_cmpint(state_get_finding(at, VELOCITY(1, 1)) != NULL, ==, step >= STEP_RECOMBINE);
    }
    g_assert_cmpfloat_with_epsilon(at->runs[0]->working->collision->balls[0].after.x, -3, 1e-12);
    for (size_t step = 0; step < STEP_COUNT; step++) {
        carom_player_previous(player);
    }
    g_assert_cmpint(at->mode, ==, MODE_SOLUTION);
    g_assert_cmpuint(at->step, ==, 1);
}

static void test_back_retraces_two_answers(void)
{
    g_autoptr(CaromPlayer) player = player_new(
        parse("'bodies': [{'mass': 3, 'velocity': 4}, {'mass': 1, 'velocity': 0}], 'stages': "
              "[{'kind': 'bounce', 'bodies': [1, 2], 'restitution': 1, 'after': [{'velocity': "
              "'?@10'}]}]"));
    const PlayerState *at = carom_player_get_state(player);
    size_t places[2 * MOST_STEPS], count = 0;
    while (at->watched == 0 && count < G_N_ELEMENTS(places)) {
        places[count++] = (size_t)100 * at->answer + at->step;
        carom_player_next(player);
    }
    g_assert_cmpuint(at->answer, ==, 1);
    for (size_t i = MAX(count, 1) - 1; i-- > 0;) {
        carom_player_previous(player);
        g_assert_cmpuint((size_t)100 * at->answer + at->step, ==, places[i]);
    }
}

static void test_a_letter_drives_the_story(void)
{
    g_autoptr(CaromPlayer) player = player_new(problem_new_example(true));
    const PlayerState *at = carom_player_get_state(player);
    const Findings *findings = state_get_answer(at)->findings;
    guint e = 0;
    while (!g_str_equal(g_array_index(findings->letters, FreeLetter, e).name, "e")) {
        e++;
    }
    for (int above = 0; above < 2; above++) {
        carom_player_set_letter(player, e, above ? 0.41 : 0.39);
        const Picture picture = carom_player_get_page(player, 0)->figure;
        g_assert_cmpuint(findings_find_missed_stage(findings, picture.problem.values), ==,
                         above ? 3 : 0);
    }
}

static void count_working(CaromPlayer *player, int *count)
{
    *count += state_get_answer(carom_player_get_state(player)) != NULL;
}

static void test_only_the_last_thing_typed_is_shown(void)
{
    g_autoptr(CaromPlayer) player = player_new(parse(OBLIQUE));
    const PlayerState *at = carom_player_get_state(player);
    int shown = 0;
    g_signal_connect(player, "changed", G_CALLBACK(count_working), &shown);
    for (int mass = 3; mass <= 9; mass++) {
        g_autoptr(Problem) problem = problem_copy(at->problem->problem);
        problem_give(problem, quantity_id(QUANTITY_MASS, 1, 0), mass);
        carom_player_follow_problem(player, problem);
    }
    g_assert_cmpint(shown, ==, 0);
    wait_for_solver(player);
    g_assert_cmpint(shown, ==, 1);
    carom_player_go_to_step(player, LAST_STEP);
    g_assert_cmpfloat_with_epsilon(get_found(at, VELOCITY(1, 1)).x, 0.5, 1e-12);

    DisplayOptions display = at->display;
    display.digits = 2;
    carom_player_set_display(player, display);
    wait_for_solver(player);
    g_assert_cmpint(at->problem->style.digits, ==, 2);
    g_assert_cmpint(state_get_role(at), ==, ROLE_ANSWER);
}

static void test_a_new_stage_takes_the_likely_bodies(void)
{
    g_autoptr(Problem) cars = problem_new(2);
    problem_append_stage(cars, STAGE_BOUNCE);
    problem_append_stage(cars, STAGE_SLIDE);
    problem_append_stage(cars, STAGE_SLIDE);
    g_assert_cmpuint(cars->stages[1].bodies[0], ==, 1);
    g_assert_cmpuint(cars->stages[2].bodies[0], ==, 0);

    g_autoptr(Problem) three = problem_new(3);
    for (unsigned i = 0; i < 5; i++) {
        problem_append_stage(three, STAGE_BOUNCE);
        g_assert_cmpuint(three->stages[i].bodies[0], ==, i % 2);
        g_assert_cmpuint(three->stages[i].bodies[1], ==, i % 2 + 1);
    }
}

static unsigned roll(GRand *dice, unsigned count)
{
    return (unsigned)g_rand_int_range(dice, 0, (int)count);
}

static void edit_at_random(Problem *problem, GRand *dice)
{
    static const char *const TEXTS[] = {"1", "2", "3", "1/2", "2u", "-2", "?", "?@30", "3 k"};
    const unsigned stage = problem->stage_count > 0 ? 1 + roll(dice, problem->stage_count) : 0;
    const unsigned choice = roll(dice, 12);
    if (choice < 2 && problem->stage_count < MOST_STAGES) {
        problem_append_stage(problem, roll(dice, roll(dice, 2) ? 4 : STAGE_KIND_COUNT));
    } else if (choice == 2 && problem->body_count < MOST_BODIES) {
        problem_add_body(problem);
    } else if (choice == 3 && problem->body_count > 1) {
        problem_remove_body(problem, roll(dice, problem->body_count));
    } else if (choice == 4 && stage > 0) {
        problem_change_kind(problem, stage, roll(dice, STAGE_KIND_COUNT));
    } else if (choice == 5 && stage > 0) {
        (stage < problem->stage_count && roll(dice, 2) ? problem_delay_stage
                                                       : problem_remove_stage)(problem, stage);
    } else {
        const QuantityId id = VELOCITY(1 + roll(dice, problem->body_count), roll(dice, stage + 1));
        if (problem_has_place(problem, id)) {
            problem_set_fact(problem, problem_get_shared_id(problem, id),
                             TEXTS[roll(dice, G_N_ELEMENTS(TEXTS))], COMMA_IF_CLEAR);
        }
    }
}

static void test_any_edit_leaves_a_problem_that_is_saved_whole(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(12);
    for (int round = 0; round < 60; round++) {
        g_autoptr(Problem) problem = problem_new_example(round % 2);
        for (int edit = 0; edit < 40; edit++) {
            edit_at_random(problem, dice);
            g_autofree char *text = problem_to_text(problem);
            g_autoptr(GError) error = NULL;
            g_autoptr(Problem) reopened = problem_parse(text, strlen(text), &error);
            g_assert_no_error(error);
            g_assert_cmpuint(reopened->facts->len, ==, problem->facts->len);
        }
    }
}

static void test_any_problem_can_be_walked(void)
{
    static void (*const MOVES[])(CaromPlayer *) = {
        carom_player_next,         carom_player_next,       carom_player_next,
        carom_player_next,         carom_player_previous,   carom_player_watch,
        carom_player_open_what_if, carom_player_open_proof, carom_player_open_impact};
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    int answered = 0;
    for (int round = 0; round < 60; round++) {
        Problem *problem = round % 3 == 0 ? parse(OBLIQUE) : problem_new_example(round % 3 == 1);
        for (int edit = 0; edit < round % 4; edit++) {
            edit_at_random(problem, dice);
        }
        g_autoptr(CaromPlayer) player = player_new(problem);
        const PlayerState *at = carom_player_get_state(player);
        answered += state_get_answer(at) != NULL;
        for (int move = 0; move < 20; move++) {
            const Page *page = carom_player_get_page(player, 0);
            g_assert_nonnull(page->title);
            if (page->tab_count > 0 && roll(dice, 3) == 0) {
                carom_player_go_to_tab(player, page->tabs[roll(dice, page->tab_count)].place);
            } else {
                MOVES[roll(dice, G_N_ELEMENTS(MOVES))](player);
            }
            carom_player_tick(player, 0.2);
        }
        g_autoptr(GPtrArray) pages = pages_new_for_state(at, true);
        g_assert_cmpuint(pages->len, >=, 2);
    }
    g_assert_cmpint(answered, >, 20);
}

/* The problem's last stage must come out as the engine's collision does. */
static void assert_agrees(Problem *problem, const Collision *collision)
{
    g_autoptr(SolvedProblem) solved = solved_problem_new(problem, DEFAULT_STYLE);
    g_assert_no_error(solved->error);
    const Findings *findings = ((const Working *)g_ptr_array_index(solved->answers, 0))->findings;
    const Stage *last = &problem->stages[problem->stage_count - 1];
    for (unsigned i = 0; i < last->body_count; i++) {
        const Finding *finding =
            findings_get(findings, VELOCITY(last->bodies[i] + 1, problem->stage_count));
        g_assert_nonnull(finding);
        const Vec2 found = findings_get_value(findings, finding, NULL);
        g_assert_cmpfloat(
            fmin(vec2_distance(found, collision->balls[0].after),
                 vec2_distance(found, collision->balls[collision->ball_count - 1].after)),
            <, 1e-5 * (1 + vec2_length(found)));
    }
}

static void test_the_lessons_open_as_problems(void)
{
    int opened = 0;
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(Scene) scene = lessons_load(*id, NULL);
        Run *run = run_new(scene, scene->display.engine);
        for (int stop = 0; stop < 3; stop++) {
            run_show(run, run_search_next(run, 60, ENTRIES_ALL, 0));
            if (run->entry == NULL) {
                break;
            }
            run->moment = run->entry->before;
            g_test_message("%s, stop %d", *id, stop + 1);
            g_autoptr(GError) error = NULL;
            g_autoptr(Problem) problem = scene_problem_new(run, &error);
            g_assert_true((problem == NULL) == (error != NULL));
            if (problem != NULL) {
                g_assert_cmpuint(problem->stage_count, ==, stop + 1);
                assert_agrees(problem, run->entry->collision);
                opened++;
            }
        }
        run_free(run);
    }
    g_assert_cmpint(opened, >, 30);
}

static void test_too_many_collisions_are_refused(void)
{
    static const char TEXT[] =
        "{\"format\": 3, \"table\": {\"width\": 4, \"height\": 2}, \"balls\": "
        "[{\"mass\": 1, \"radius\": 0.5, \"position\": [2, 1], "
        "\"velocity\": [3, 0]}]}";
    g_autoptr(Scene) scene = scene_parse(TEXT, strlen(TEXT), NULL);
    Run *run = run_new(scene, scene->display.engine);
    for (int stages = MOST_STAGES; stages <= MOST_STAGES + 1; stages++) {
        run_seek(run, run_reach(run, stages, G_MAXINT64));
        g_autoptr(GError) error = NULL;
        g_autoptr(Problem) problem = scene_problem_new(run, &error);
        g_assert_cmpint(problem != NULL, ==, stages == MOST_STAGES);
        g_assert_true(problem != NULL || strstr(error->message, "at most 12 stages") != NULL);
    }
    run_free(run);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problem/an-answer-waits-for-its-step", test_an_answer_waits_for_its_step);
    g_test_add_func("/problem/the-walk-ends-at-the-answer", test_the_walk_ends_at_the_answer);
    g_test_add_func("/problem/the-six-steps-are-one-tab-away", test_the_six_steps_are_one_tab_away);
    g_test_add_func("/problem/back-retraces-two-answers", test_back_retraces_two_answers);
    g_test_add_func("/problem/a-letter-drives-the-story", test_a_letter_drives_the_story);
    g_test_add_func("/problem/only-the-last-thing-typed-is-shown",
                    test_only_the_last_thing_typed_is_shown);
    g_test_add_func("/problem/any-edit-leaves-a-problem-that-is-saved-whole",
                    test_any_edit_leaves_a_problem_that_is_saved_whole);
    g_test_add_func("/problem/a-new-stage-takes-the-likely-bodies",
                    test_a_new_stage_takes_the_likely_bodies);
    g_test_add_func("/problem/any-problem-can-be-walked", test_any_problem_can_be_walked);
    g_test_add_func("/problem/the-lessons-open-as-problems", test_the_lessons_open_as_problems);
    g_test_add_func("/problem/too-many-collisions-are-refused",
                    test_too_many_collisions_are_refused);
    return g_test_run();
}
