#include "problem/problem-file.h"
#include "problem/stages.h"

#include <string.h>

#define TWO "'bodies': [{}, {}]"
#define STAGE(text) TWO ", 'stages': [{" text "}]"

/* What is under "problem", with apostrophes for quotes. */
static Problem *parse(const char *story, GError **error)
{
    g_autofree char *text = g_strdup_printf("{'format': 3, 'problem': {%s}}", story);
    return problem_parse(g_strdelimit(text, "'", '"'), strlen(text), error);
}

static Problem *reopen(const Problem *problem)
{
    g_autofree char *text = problem_to_text(problem);
    g_autoptr(GError) error = NULL;
    Problem *again = problem_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return again;
}

static const char *get_text(const Problem *problem, QuantityKind kind, unsigned body,
                            unsigned stage)
{
    const Fact *fact = problem_get_fact(problem, quantity_id(kind, body, stage));
    return fact != NULL ? fact->text : NULL;
}

static void test_fixture(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(SOURCE_DIR "/tests/scene/fixtures/format-3-problem.carom",
                                      &text, NULL, NULL));
    g_autoptr(Problem) problem = problem_parse(text, strlen(text), NULL);
    g_assert_cmpstr(problem->names[1], ==, "Q");
    g_assert_cmpint(problem->stages[1].kind, ==, STAGE_WALL);
    g_assert_cmpuint(problem->stages[1].bodies[0], ==, 1);
    g_assert_cmpstr(get_text(problem, QUANTITY_VELOCITY, 2, 1), ==, "b");
    g_assert_cmpstr(get_text(problem, QUANTITY_RESTITUTION, 0, 2), ==, "1/2");
    g_autofree char *written = problem_to_text(problem);
    g_assert_cmpstr(written, ==, text);
}

static void give_at_random(Problem *problem, QuantityKind kind, unsigned body, unsigned stage)
{
    static const char *const TEXTS[] = {NULL, "2,5", "1.200", "8.00", "?", "3 bananas", "\"θ\\<b>"};
    problem_set_fact(problem, quantity_id(kind, body, stage),
                     TEXTS[g_test_rand_int_range(0, G_N_ELEMENTS(TEXTS))],
                     g_test_rand_bit() ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR);
}

static Problem *new_random_problem(void)
{
    Problem *problem = problem_new(g_test_rand_int_range(2, MOST_BODIES + 1));
    for (unsigned body = 1; body <= problem->body_count; body++) {
        give_at_random(problem, QUANTITY_MASS, body, 0);
        give_at_random(problem, QUANTITY_MOMENTUM, body, 0);
    }
    give_at_random(problem, QUANTITY_MOMENTUM, 0, 0);
    for (int left = g_test_rand_int_range(0, MOST_STAGES + 1); left > 0; left--) {
        const StageKind kind = g_test_rand_int_range(0, STAGE_KIND_COUNT);
        const StageInfo *info = stage_get_info(kind);
        const unsigned first = g_test_rand_int_range(1, (int)problem->body_count);
        const unsigned stage = problem_add_stage(
            problem, (Stage){kind, info->least_bodies, {first, 0}, kind == STAGE_STICK});
        for (const QuantityKind *fact = info->facts; *fact != QUANTITY_NONE; fact++) {
            give_at_random(problem, *fact, 0, stage);
        }
        if (info->is_impact) {
            give_at_random(problem, QUANTITY_IMPULSE, first + 1, stage);
        }
        give_at_random(problem, info->is_impact ? QUANTITY_DEFLECTION : QUANTITY_ENERGY, first + 1,
                       stage);
    }
    return problem;
}

static void test_all_that_is_typed_comes_back(void)
{
    for (int round = 0; round < 100; round++) {
        g_autoptr(Problem) problem = new_random_problem();
        g_autoptr(Problem) again = reopen(problem);
        g_assert_cmpuint(again->facts->len, ==, problem->facts->len);
        for (guint i = 0; i < problem->facts->len; i++) {
            const Fact *fact = &g_array_index(problem->facts, Fact, i);
            const Fact *read = problem_get_fact(again, fact->id);
            g_assert_cmpstr(read->text, ==, fact->text);
            g_assert_true(read->comma == fact->comma || strpbrk(fact->text, ".,") == NULL);
        }
        for (unsigned i = 0; i < problem->stage_count; i++) {
            g_assert_cmpint(again->stages[i].kind, ==, problem->stages[i].kind);
            g_assert_cmpint(again->stages[i].track, ==, problem->stages[i].track);
        }
    }
}

static void test_any_member_stands_for_a_stuck_body(void)
{
    g_autoptr(Problem) problem = parse(TWO ", 'stages': [{'kind': 'stick', 'bodies': [1, 2]}, "
                                           "{'kind': 'slide', 'bodies': [2]}]",
                                       NULL);
    problem_give(problem, quantity_id(QUANTITY_VELOCITY, 1, 2), 3);
    g_autoptr(Problem) again = reopen(problem);
    g_assert_cmpstr(get_text(again, QUANTITY_VELOCITY, 2, 2), ==, "3");
}

static Problem *parse_format_2(const char *facts)
{
    g_autofree char *text =
        g_strdup_printf("{'format': 2, 'notes': 'Mine', 'problem': {%s}}", facts);
    return problem_parse(g_strdelimit(text, "'", '"'), strlen(text), NULL);
}

static void test_format_2_fixture(void)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(SOURCE_DIR "/tests/scene/fixtures/format-2-problem.carom");
    g_autoptr(json_t) root = json_load_carom_file(file, NULL);
    g_autoptr(Problem) old = problem_from_json(root, NULL);
    g_autoptr(Problem) problem = reopen(old);
    g_assert_cmpstr(problem->title, ==, "Ballistic pendulum");
    g_assert_null(problem->notes);
    g_assert_cmpstr(problem->names[1], ==, "Block & <i>");
    g_autoptr(Cell) mass =
        fact_read(problem_get_fact(problem, quantity_id(QUANTITY_MASS, 2, 0)), NULL);
    g_assert_cmpfloat(cell_get_value(mass, 0), ==, 2);
    g_assert_cmpint(problem->stages[1].kind, ==, STAGE_SWING_UP);
    g_assert_cmpstr(get_text(problem, QUANTITY_HEIGHT, 0, 2), ==, "5 cm");
}

/* What `solve` refuses as ambiguous has the reading that format 2 gave it. */
static void test_format_2_keeps_its_meaning(void)
{
    static const char *const CASES[][2] = {
        {"'m1': 1", "{'velocity': '0'}"},
        {"'fall': 2, 'v2': -1", "{'kind': 'swing-down', 'bodies': [1], 'height': '2'}"},
        {"'wall': true, 'fall': 2, 'v1-after': -3", "'swing-down'"},
        {"'wall': true, 'fall': 2, 'rise': 1", "{'kind': 'rise', 'bodies': [1], 'height': '1'}"},
        {"'rise': 1", "{'kind': 'swing-up', 'bodies': [1]"},
        {"'rise': 1, 'v1-after': 9", "{'kind': 'swing-up', 'bodies': [2]"},
        {"'kind': 'stick', 'stopping-distance': 0.1", "'crush': '0.1'"},
        {"'kind': 'one-body', 'stopping-distance': 0.1",
         "'push', 'bodies': [1], 'distance': '0.1'"},
        {"'kind': 'stick', 'wall': true", "'wall', 'bodies': [1], 'after': [{'velocity': '0'}]"},
        {"'kind': 'explode', 'bodies': 3, 'energy-lost': -5", "[1, 2, 3], 'energy-released': '5'"},
        {"'m1': '3 bananas'", "'mass': '3 bananas'"},
        {"'kind': 'stick', 'restitution': 0.5, 'v2-after': 7, 'm4': 1, 'name4': 'D'",
         "problem:\\nv2-after: 7\\nm4: 1\\nrestitution: 0.5\\nname4: D'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Problem) problem = parse_format_2(CASES[i][0]);
        g_autofree char *text = g_strdelimit(problem_to_text(problem), "\"", '\'');
        g_test_message("%s", text);
        g_assert_nonnull(strstr(text, CASES[i][1]));
        g_assert_true(g_str_has_prefix(problem->notes, "Mine"));
    }
}

static void test_refusals(void)
{
    static const char *const CASES[][2] = {
        {"'bodies': []", "from 1 to 8"},
        {"'bodies': [{}, {}, {}, {}, {}, {}, {}, {}, {}]", "from 1 to 8"},
        {"'bodies': [{}, {'mass': true}]", "Entry 2 of “bodies”: “mass”"},
        {"'bodies': [{'name': 'P', 'height': 2}]", "“height” is unknown"},
        {TWO ", 'stages': [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]", "at most 12 stages"},
        {TWO ", 'stages': [1]", "must be an object"},
        {TWO ", 'find': [1]", "Entry 1 of “find”"},
        {STAGE("'bodies': [1]"), "“kind” is missing"},
        {STAGE("'kind': 'spin', 'bodies': [1]"), "swing-up"},
        {STAGE("'kind': 'bounce', 'bodies': [1]"), "takes two bodies"},
        {STAGE("'kind': 'fall', 'bodies': [1, 2]"), "takes one body"},
        {STAGE("'kind': 'stick', 'bodies': [2, 2]"), "Body 2 is given twice"},
        {STAGE("'kind': 'stick', 'bodies': [1, 3]"), "from 1 to 2"},
        {STAGE("'kind': 'stick', 'bodies': [1, 2], 'restitution': 1"), "“restitution” is unknown"},
        {STAGE("'kind': 'bounce', 'bodies': [1, 2], 'track': true"), "“track” is unknown"},
        {STAGE("'kind': 'fall', 'bodies': [1], 'after': [{}, {}]"), "more entries"},
        {STAGE("'kind': 'fall', 'bodies': [1], 'after': [{'deflection': 3}]"), "“deflection”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(CASES[i][0], &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, CASES[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problem-file/fixture", test_fixture);
    g_test_add_func("/problem-file/round-trip", test_all_that_is_typed_comes_back);
    g_test_add_func("/problem-file/stuck-body", test_any_member_stands_for_a_stuck_body);
    g_test_add_func("/problem-file/format-2-fixture", test_format_2_fixture);
    g_test_add_func("/problem-file/format-2-meaning", test_format_2_keeps_its_meaning);
    g_test_add_func("/problem-file/refusals", test_refusals);
    return g_test_run();
}
