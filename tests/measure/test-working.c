#include "measure/read/example.h"
#include "measure/work/trial-problem.h"
#include "measure/work/verdict.h"
#include "measure/work/worked-trials.h"

#include <string.h>

static Trial type_trial(const char *cells)
{
    g_auto(GStrv) each = g_strsplit(cells, "|", 0);
    Trial trial = trial_new("Typed");
    for (int i = 0; i < 2; i++) {
        g_assert_true(estimate_parse(each[i], MEASURE_MASS, COMMA_IF_CLEAR, &trial.mass[i], NULL));
    }
    for (int i = 0; i < 4; i++) {
        g_assert_true(estimate_parse_velocity(each[2 + i], COMMA_IF_CLEAR,
                                              &trial.velocity[i / 2][i % 2], NULL));
    }
    return trial;
}

static void test_a_difference_is_explained(void)
{
    static const char *const cases[][3] = {
        {"512 g|255 g|0.482|0|0.158|0.592", "Momentum fell by 6\u00a0%.", "give uncertainties"},
        {"512 g|255 g|-0.482|0|-0.158|-0.592", "Momentum fell by 6\u00a0%.", "give uncertainties"},
        {"512 ± 1 g|0.255|0.482 ± 0.02|0|0.158|0.592", "within the uncertainty", NULL},
        {"0.512|0.255|0.482 ± 1 %|0|0.158|0.592", "fell by 6\u00a0%, more than", "Friction"},
        {"1|1|0.6 ± 0.01|0|-0.2|0.4", "fell by 67\u00a0%", "with 2 times the mass"},
        {"1|1|0.5|0.3|0.2|0.1", "the same way", "minus sign"},
        {"1|2|0|0|-0.4|0.2", "Momentum was kept.", "give uncertainties"},
        {"1|1|(1, 0) ± 0.01|0|(0.5, 0.5)|(0.5, -0.5)", "within the uncertainty", NULL},
        {"1|1|0,5|0|0|0,5", "Momentum was kept.", "give uncertainties"},
        {"1|1|0|0|0|0", "Nothing moved.", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Trial) trial = type_trial(cases[i][0]);
        const TrialResult result = trial_get_result(&trial);
        g_autofree char *headline = verdict_dup_headline(&trial, &result, DEFAULT_STYLE);
        g_autofree char *reason = verdict_dup_reason(&trial, &result, DEFAULT_STYLE);
        g_test_message("%s %s", headline, reason != NULL ? reason : "");
        g_assert_nonnull(strstr(headline, cases[i][1]));
        g_assert_true(cases[i][2] == NULL ? reason == NULL
                                          : reason != NULL && strstr(reason, cases[i][2]) != NULL);
        g_autoptr(Measurements) measurements = measurements_new();
        measurements_add(measurements, &trial, NULL);
        worked_trials_free(worked_trials_new(measurements, 0, DEFAULT_STYLE));
    }
}

static void test_sticking_is_said(void)
{
    static const char *const cases[][2] = {
        {"1|2|0.3998 ± 0.0005|0|0.135|0.1324", "stuck"},
        {"1|1|0.6 ± 0.01|0|0.29 ± 0.01|0.31 ± 0.01", "stuck"},
        {"1|1|0.6|0|0.3|0.3", "stuck"},
        {"1|1|0.6|0|0.28|0.32", NULL},
        {"1|1|0.6|0|0.4|0.2", "passed through"},
        {"1|1|(1, 1)|0|(0.5, 1)|(0.5, 0)", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Trial) trial = type_trial(cases[i][0]);
        const TrialResult result = trial_get_result(&trial);
        const char *words = verdict_get_parting(&trial, &result);
        g_assert_true(cases[i][1] == NULL ? words == NULL
                                          : words != NULL && strstr(words, cases[i][1]) != NULL);
        g_assert_true(!result.stuck || result.restitution.value == 0);
        g_autoptr(Measurements) measurements = measurements_new();
        measurements_add(measurements, &trial, NULL);
        worked_trials_free(worked_trials_new(measurements, 0, DEFAULT_STYLE));
    }
}

static void test_what_is_left_out_is_named(void)
{
    g_autoptr(Measurements) measurements = measurements_new_example();
    measurements_get_trial(measurements, 0)->mass[1] = NO_ESTIMATE;
    measurements_get_trial(measurements, 1)->flipped[1] = true;
    g_autoptr(WorkedTrials) worked = worked_trials_new(measurements, 0, DEFAULT_STYLE);
    g_autofree char *summary = verdict_dup_summary(measurements, worked->results, DEFAULT_STYLE);
    g_assert_true(g_regex_match_simple("of 2. 2 trials are left out: .*no masses.*wrong sign",
                                       summary, 0, 0));
}

static void test_digits_follow_the_uncertainty(void)
{
    static const struct {
        Estimate estimate;
        const char *text;
    } cases[] = {
        {{0.25, 0.0031}, "0.250 ± 0.003"},
        {{-0.2468, 0.0123}, "−0.247 ± 0.012"},
        {{-0.0001, 0.004}, "0.000 ± 0.004"},
        {{12.345, 2.6}, "12 ± 3"},
        {{0.24678, 0}, "0.2468"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = estimate_dup_text(cases[i].estimate, DEFAULT_STYLE);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static void test_the_lines_agree_with_the_result(void)
{
    g_autoptr(Measurements) example = measurements_new_example();
    for (guint i = 0; i < example->trials->len; i++) {
        g_autoptr(WorkedTrials) worked = worked_trials_new(example, i, DEFAULT_STYLE);
        const TrialResult *result = worked_trials_get_result(worked);
        g_assert_true(result->agreement == AGREEMENT_WITHIN ||
                      result->agreement == AGREEMENT_BUT_FOR_SLOWING);
        for (int step = TRIAL_STEP_MOMENTUM; step <= TRIAL_STEP_ENERGY; step++) {
            const Section *after = worked->working->steps[worked_trials_find_step(worked, step)]
                                       .sections->pdata[AFTER];
            g_assert_cmpfloat_with_epsilon(((const Line *)after->lines->pdata[0])->value[0],
                                           step == TRIAL_STEP_ENERGY
                                               ? result->energy[AFTER].value
                                               : result->momentum[AFTER].value.x,
                                           1e-12);
        }
    }
}

static void test_a_trial_becomes_a_problem_and_comes_back(void)
{
    g_auto(Trial) trial = type_trial("512 g|255 g|0.482|-0.1|0.158|0.592");
    const TrialResult result = trial_get_result(&trial);
    g_autoptr(Problem) problem = trial_new_problem(&trial, &result);
    g_assert_cmpstr(problem_get_fact(problem, quantity_id(QUANTITY_RESTITUTION, 0, 1))->text, ==,
                    "0.746");
    problem_set_fact(problem, quantity_id(QUANTITY_VELOCITY, 2, 1), "36 km/h", COMMA_IF_CLEAR);
    g_auto(Trial) back = trial_new_from_problem(problem);
    g_assert_cmpfloat(back.mass[1].value, ==, 0.255);
    g_assert_cmpfloat(back.velocity[BEFORE][1].value.x, ==, -0.1);
    g_assert_true(isnan(back.velocity[AFTER][0].value.x));
    g_assert_cmpfloat(back.velocity[AFTER][1].value.x, ==, 10);
}

static void test_a_body_that_waits_keeps_its_velocity(void)
{
    g_autoptr(Problem) problem = problem_new(2);
    problem_add_stage(problem, (Stage){STAGE_SLIDE, 1, .bodies = {0}});
    problem_add_stage(problem, (Stage){STAGE_BOUNCE, 2, .bodies = {0, 1}});
    problem_give(problem, quantity_id(QUANTITY_VELOCITY, 1, 0), 5);
    problem_give(problem, quantity_id(QUANTITY_VELOCITY, 1, 1), 3);
    problem_give(problem, quantity_id(QUANTITY_VELOCITY, 2, 0), -1);
    g_auto(Trial) trial = trial_new_from_problem(problem);
    g_assert_cmpfloat(trial.velocity[BEFORE][0].value.x, ==, 3);
    g_assert_cmpfloat(trial.velocity[BEFORE][1].value.x, ==, -1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trial/verdicts", test_a_difference_is_explained);
    g_test_add_func("/trial/sticking", test_sticking_is_said);
    g_test_add_func("/trial/left-out", test_what_is_left_out_is_named);
    g_test_add_func("/trial/digits", test_digits_follow_the_uncertainty);
    g_test_add_func("/trial/lines", test_the_lines_agree_with_the_result);
    g_test_add_func("/trial/problem", test_a_trial_becomes_a_problem_and_comes_back);
    g_test_add_func("/trial/later-impact", test_a_body_that_waits_keeps_its_velocity);
    return g_test_run();
}
