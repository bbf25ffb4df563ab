/* Fresh exercises are neat, true and varied, and a teacher's own get a whole statement. */
#include "exercise/sheet.h"
#include "exercise/statement.h"
#include "problem/problem-file.h"
#include "working/prose.h"

#include <string.h>

static GPtrArray *new_exercises(ExerciseKinds kinds, guint count, guint32 number, Style style)
{
    g_autoptr(Sheet) sheet = sheet_new();
    g_autoptr(GError) error = NULL;
    sheet->kinds = kinds;
    sheet->fresh_count = count;
    GPtrArray *exercises = sheet_dup_exercises(sheet, number, style, NULL, &error);
    g_assert_no_error(error);
    return exercises;
}

static void assert_neat(const Exercise *exercise, bool in_letters)
{
    g_test_message("%s => %s", exercise->statement, exercise->answer);
    g_assert_null(strchr(exercise->statement, '{'));
    g_assert_cmpuint(exercise->answers->len, ==, 1);
    g_assert_cmpuint(exercise->steps->len, >, 0);
    g_assert_cmpuint(exercise->asked->len, >, 0);
    for (guint i = 0; i < exercise->asked->len; i++) {
        const Vec2 value = exercise_get_asked(exercise, i)->value;
        g_assert_true(in_letters
                          ? isnan(value.x)
                          : fabs(remainder(value.x, 0.01)) + fabs(remainder(value.y, 0.01)) < 1e-9);
    }
    const Findings *findings = exercise_get_working(exercise)->findings;
    const Finding *restitution = findings_get(findings, quantity_id(QUANTITY_RESTITUTION, 0, 1));
    g_assert_true(restitution == NULL || findings_get_value(findings, restitution, NULL).x <= 1);
}

static void test_every_story(void)
{
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        g_autoptr(GPtrArray) sheet = new_exercises(1U << kind, 8, kind, DEFAULT_STYLE);
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; i < sheet->len; i++) {
            const Exercise *exercise = sheet->pdata[i];
            assert_neat(exercise, kind == EXERCISE_LETTERS);
            g_assert_true(g_hash_table_add(seen, exercise->statement));
        }
    }
}

static guint count_oblique(ExerciseKinds kinds)
{
    g_autoptr(GPtrArray) sheet = new_exercises(kinds, 8, 1, DEFAULT_STYLE);
    guint count = 0;
    for (guint i = 0; i < sheet->len; i++) {
        assert_neat(sheet->pdata[i], false);
        count += exercise_get_asked(sheet->pdata[i], 0)->is_vector;
    }
    return count;
}

static void test_restitution_keeps_to_a_line(void)
{
    g_assert_cmpuint(count_oblique(1U << EXERCISE_RESTITUTION), ==, 0);
    g_assert_cmpuint(count_oblique(1U << EXERCISE_RESTITUTION | 1U << EXERCISE_OBLIQUE), ==, 5);
}

static void test_decimal_comma(void)
{
    const Style style = {.digits = DEFAULT_DIGITS, .decimal_comma = true};
    g_autoptr(GPtrArray) sheet = new_exercises(1U << EXERCISE_RESTITUTION, 3, 0, style);
    g_assert_nonnull(strstr(((Exercise *)sheet->pdata[0])->statement, "restitution is 0,"));
}

static Problem *parse(const char *story)
{
    g_autofree char *text = g_strdelimit(
        g_strdup_printf("{'format': 3, 'notes': 'secret', 'problem': %s}", story), "'", '"');
    g_autoptr(GError) error = NULL;
    Problem *problem = problem_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return problem;
}

#define PILE_DRIVER                                                                                \
    "{'bodies': [{'name': 'Hammer', 'mass': '1 t'}, {'name': '<Pile>', 'mass': 200}], 'stages': [" \
    "{'kind': 'fall', 'bodies': [1], 'height': 2.5}, {'kind': 'stick', 'bodies': [1, 2]},"         \
    "{'kind': 'push', 'bodies': [1], 'distance': '10 cm', 'force': '?'}]}"

#define LORRY                                                                                      \
    "{'bodies': [{'name': 'Lorry', 'mass': 3200, 'velocity': 12}, {'name': 'Car', 'mass': 950,"    \
    "'velocity': -7}], 'stages': [{'kind': 'stick', 'bodies': [1, 2]}]}"
#define IN_LETTERS                                                                                 \
    "{'bodies': [{'mass': '3m', 'velocity': '2u'}, {'mass': '4m', 'velocity': '-u'}], 'stages':"   \
    "[{'kind': 'bounce', 'bodies': [1, 2], 'restitution': 'e', 'after': [{}, {'velocity': "        \
    "'b'}]}],"                                                                                     \
    "'find': ['b']}"
#define TWINS                                                                                      \
    "{'bodies': [{'mass': 2, 'velocity': '(3, 4)'}, {'mass': 2, 'velocity': 0}], 'stages':"        \
    "[{'kind': 'bounce', 'bodies': [1, 2], 'restitution': 0.5, 'normal': 30}]}"

static void test_statement(void)
{
    const char *const cases[][2] = {
        {PILE_DRIVER, "^Hammer, of mass 1 t, is at rest. <lt>Pile>, of mass 200.kg, is at rest. "
                      "Hammer falls freely through 2.5.m. Then .* stick together. Then the "
                      "combined body .*10 cm.*Find the size of the mean force.*9.8"},
        {LORRY, "^Lorry, of mass 3200.kg, moves to the right at 12.m/s. Car, of mass 950.kg, moves "
                "to the left at 7.m/s. They collide and stick together. Find the velocity of the "
                "combined body afterwards. Take"},
        {IN_LETTERS, "mass 3<i>m</i>, moves to the right at 2<i>u</i>.*left at <i>u</i>.*"
                     "restitution is <i>e</i>.*ball 2 is <i>b</i>. Find <i>b</i>. Take"},
        {"{'bodies': [{'mass': 2, 'velocity': '4@30'}, {'mass': 3}], 'stages': [{'kind': 'bounce',"
         "'bodies': [1, 2], 'normal': 0}]}",
         "4.m/s at 30°.*elastic.*Find the velocities of ball 1 and ball 2"},
        {"{'bodies': [{'mass': '60 g', 'velocity': '-72 km/h'}], 'stages': [{'kind': 'wall',"
         "'bodies': [1], 'time': 0.01, 'force': '?', 'after': [{'velocity': 15}]}]}",
         "left at 72 km/h.*Afterwards ball 1 moves to the right at 15.m/s"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problem) problem = parse(cases[i][0]);
        g_autoptr(Exercise) exercise = exercise_new(problem, NULL, DEFAULT_STYLE, NULL);
        g_test_message("%s => %s", exercise->statement, exercise->answer);
        g_assert_true(g_regex_match_simple(cases[i][1], exercise->statement, 0, 0));
        problem->statement = prose_to_text(exercise->statement);
        g_assert_null(statement_find_mismatch(problem, exercise_get_working(exercise)->findings));
    }
}

static void test_statement_and_key_agree(void)
{
    const char *const cases[][3] = {
        {LORRY, "How fast is the wreck? [4 marks]", NULL},
        {LORRY, "3.2 t at 43.2 km/h, 8 m long, meets 950 kg. Show that v is 7.7 m/s.", NULL},
        {LORRY, "A lorry of 3 200 kg at 15 m/s meets a car at 7 m/s.", "15 m/s"},
        {LORRY, "质量为3200千克的卡车撞上900千克的轿车。", "900千克"},
        {LORRY, "3200 kg at 12 m/s meets 950 kg at 12 m/s.", "12 m/s"},
        {IN_LETTERS, "Masses 3m and 4m, 2 m apart, move at 2u and u.", NULL},
        {LORRY, "Together they have a mass of 4.15 t.", NULL},
        {LORRY, "Together they have a mass of 4100 kg.", "4100 kg"},
        {LORRY, "A lorry of 4150 kg meets a car of 950 kg.", "4150 kg"},
        {IN_LETTERS, "Their total mass is 7m.", NULL},
        {IN_LETTERS, "Masses 3m and 5m move at 2u and u.", "5m"},
        {TWINS, "3.1 Each is 2 kg; e = 1/2, at 60° to the y axis, and u = (3, 4) m/s.", NULL},
        {TWINS, "The restitution is 0,8.", "0,8"},
        {TWINS, "It moves at (3, 5) m/s.", "(3, 5) m/s"},
        {TWINS, "The normal is at 40°.", "40°"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problem) problem = parse(cases[i][0]);
        problem->statement = g_strdup(cases[i][1]);
        g_autoptr(Exercise) exercise = exercise_new(problem, NULL, DEFAULT_STYLE, NULL);
        g_autoptr(Mismatch) mismatch =
            statement_find_mismatch(problem, exercise_get_working(exercise)->findings);
        g_test_message("%s", cases[i][1]);
        g_assert_cmpstr(mismatch != NULL ? mismatch->stated : NULL, ==, cases[i][2]);
    }
}

static void test_either_follows_the_other(void)
{
    const QuantityId speed = quantity_id(QUANTITY_VELOCITY, 2, 0);
    g_autoptr(Problem) problem = parse(LORRY);
    problem->statement = g_strdup("At 12 m/s it meets a car doing 9 m/s.");
    g_autoptr(Mismatch) mismatch = statement_find_mismatch(problem, NULL);
    mismatch_take_stated(mismatch, problem);
    g_assert_cmpstr(problem_get_fact(problem, speed)->text, ==, "-9 m/s");
    const char *const typed[] = {"", "-", "-1", "-12.5"};
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        problem_set_fact(problem, speed, typed[i], COMMA_IF_CLEAR);
        statement_follow(problem, speed);
    }
    g_assert_cmpstr(problem->statement, ==, "At 12 m/s it meets a car doing 12.5\u00a0m/s.");
}

static void test_fresh_ones_are_mixed_in(void)
{
    g_autoptr(Sheet) sheet = sheet_new();
    g_autoptr(Problem) problem = parse(LORRY);
    sheet_add_problem(sheet, problem);
    sheet_add_problem(sheet, problem);
    sheet->fresh_count = 3;
    g_autoptr(GPtrArray) exercises = sheet_dup_exercises(sheet, 1, DEFAULT_STYLE, NULL, NULL);
    for (guint i = 0; i < 5; i++) {
        const Exercise *exercise = exercises->pdata[i];
        g_assert_cmpint(g_str_has_prefix(exercise->statement, "Lorry"), ==, i == 0 || i == 2);
    }
}

static Sheet *parse_sheet(const char *text)
{
    g_autoptr(json_t) root = json_parse_file(text, strlen(text), NULL);
    return sheet_from_json(root, NULL);
}

static void test_file(void)
{
    g_autoptr(Sheet) sheet = sheet_new();
    g_autoptr(Problem) problem = parse(PILE_DRIVER);
    problem->statement = g_strdup("In my \"own\" words.\n第二行");
    sheet->title = g_strdup("Homework");
    sheet->number = G_MAXUINT32;
    sheet_add_problem(sheet, problem);
    g_autofree char *text = sheet_to_text(sheet);
    g_autoptr(Sheet) reopened = parse_sheet(text);
    g_autofree char *again = sheet_to_text(reopened);
    g_assert_cmpstr(text, ==, again);
    g_assert_nonnull(strstr(text, "第二行"));
    g_assert_null(strstr(text, "secret"));
    g_assert_null(parse_sheet("{\"format\": 3, \"sheet\": {\"fresh\": -1}}"));
    g_assert_null(parse_sheet("{\"format\": 3, \"sheet\": 1}"));
    g_assert_null(parse_sheet("{\"format\": 3, \"sheet\": {}, \"problems\": [7]}"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exercise/every-story", test_every_story);
    g_test_add_func("/exercise/restitution-keeps-to-a-line", test_restitution_keeps_to_a_line);
    g_test_add_func("/exercise/decimal-comma", test_decimal_comma);
    g_test_add_func("/exercise/statement", test_statement);
    g_test_add_func("/exercise/statement-and-key-agree", test_statement_and_key_agree);
    g_test_add_func("/exercise/either-follows-the-other", test_either_follows_the_other);
    g_test_add_func("/exercise/fresh-ones-are-mixed-in", test_fresh_ones_are_mixed_in);
    g_test_add_func("/exercise/file", test_file);
    return g_test_run();
}
