/* Problems in letters: each line is true, each answer is what the story and the engine give, and a
 * range ends where the story stops happening. */
#include "formula/digits/digits.h"
#include "physics/impact/impact.h"
#include "problem/maths-value.h"
#include "problem/samples.h"
#include "problem/solver/attempt.h"
#include "problem/solver/writing/write.h"
#include "problem/story.h"
#include "working/prose.h"

#define THREE(a, b, c)                                                                             \
    "'bodies': [{'mass': '" a "', 'velocity': 'u'}, {'mass': '" b                                  \
    "', 'velocity': 0}, {'mass': '" c "', 'velocity': 0}], "                                       \
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'restitution': 'e'}, "                        \
    "{'kind': 'bounce', 'bodies': [2, 3], 'restitution': 'e'}, "                                   \
    "{'kind': 'bounce', 'bodies': [1, 2]}], 'find': ['e']"

static const struct {
    const char *problem, *answer;
    guint most_lines;
    bool is_open; /* the velocities after stay unknown, so lines with them have no value */
} EXAMS[] = {
    {PAIR("3m", "2u", "4m", "-u") AGAIN("e", "1/2") "'find': ['e']",
     "They collide again if 0 ≤ e < 2/5.", 20, false},
    {PAIR("m", "u", "3m", "0") AGAIN("e", "e") "'find': ['e']", "They collide again if 0 ≤ e < 1.",
     20, false},
    {PAIR("2m", "3u", "m", "-2u") AGAIN("e", "f") "'where': ['e > 4/5'], 'find': ['f']",
     "(5e − 4)/(2(5e + 2)) < f ≤ 1", 20, false},
    {PAIR("m", "u", "km", "0")
         BOUNCE("'restitution': '1/2', 'after': [{'velocity': '< 0'}]") "'find': ['k']",
     "k > 2", 16, false},
    {PAIR("M", "u", "m", "-v") BOUNCE("'restitution': 'e', 'energy-lost': 'L'") "'find': ['L']",
     "L = Mm(1 − e²)(u + v)²/(2(M + m))", 16, false},
    {PAIR("m", "u@θ", "km", "0") BOUNCE(
         "'restitution': '1/3', 'normal': 0, 'after': [{}, {'velocity': 'b'}]") "'find': ['b']",
     "b = (4u cos θ)/(3(1 + k))", 20, false},
    {PAIR("m", "u@20", "2m", "0")
         BOUNCE("'restitution': 'e', 'normal': 0, 'impulse': 'J'") "'find': ['J']",
     "(2mu(1 + e)cos 20°)/3", 20, false},
    {PAIR("m", "2u@θ", "m", "3u@(θ+90)")
         BOUNCE("'restitution': '1/3', 'normal': 0, 'after': [{}, {'velocity': '(0, "
                "?)'}]") "'where': ['0 < θ < 90'], 'find': ['θ']",
     "θ = tan⁻¹(4/3) ≈ 53.13°", 20, false},
    {PAIR("m", "u", "w", "0") BOUNCE("'restitution': 1, 'angle-between': 90") "'find': ['w']",
     "w = m.", 30, true},
    {"'bodies': [{'velocity': 'u'}], 'stages': [{'kind': 'wall', 'bodies': [1], 'restitution': "
     "'e', 'angle-before': 'α', 'angle-after': 'β'}], 'find': ['β']",
     "β = tan⁻¹(e tan α)", 12, false},
    {"'bodies': [{'velocity': 0}], 'stages': [{'kind': 'fall', 'bodies': [1], 'height': 'H'}, "
     "{'kind': 'wall', 'bodies': [1], 'restitution': 'e'}, {'kind': 'rise', 'bodies': [1], "
     "'height': 'h'}], 'gravity': 'g', 'find': ['h']",
     "h = e²H", 14, false},
    {"'bodies': [{'velocity': 0}], 'stages': [{'kind': 'fall', 'bodies': [1], 'height': 'h'}, "
     "{'kind': 'wall', 'bodies': [1], 'restitution': 'e'}, {'kind': 'rise', 'bodies': [1], "
     "'time': 'T'}], 'find': ['T']",
     "T = e√(2h/g)", 14, false},
    {PAIR("m", "√(2gh)", "m",
          "0") "'stages': [{'kind': 'stick', 'bodies': [1, 2]}, "
               "{'kind': 'swing-up', 'bodies': [1], 'height': 'x'}], 'find': ['x']",
     "x = h/4.", 14, false},
    {PAIR("m", "u@60", "2m", "0")
         BOUNCE("'restitution': 1, 'normal': 0, 'after': [{'velocity': '(?, y)'}]") "'find': ['y']",
     "y = (√3 u)/2", 14, false},
    {THREE("m", "2m", "m"), "They collide again if 0 ≤ e < (7 − 3√5)/2.", 26, false},
    {PAIR("m_1", "u_1", "m_2", "u_2") BOUNCE("'restitution': 'e'") "'find': []",
     "(m₁u₁ + m₂u₂ + em₁(u₁ − u₂))/(m₁ + m₂)", 16, false},
    {THREE("m", "m", "3m"), "They collide again for every value in 0 ≤ e ≤ 1.", 26, false},
};

static GHashTable *list_values(const Trail *trail)
{
    GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int variable = 0; variable < (int)trail->model->variables->len; variable++) {
        const Variable *own = model_get(trail->model, variable);
        g_autoptr(Formula) leaf =
            own->nature < AS_SIGN ? model_new_leaf(trail->model, variable) : NULL;
        if (leaf != NULL && trail_knows(trail, variable)) {
            const double value = trail_measure(trail, leaf, trail->point);
            char *symbol = maths_to_text(own->leaf.symbol);
            const double *twin = g_hash_table_lookup(values, symbol);
            g_assert_true(twin == NULL || fabs(*twin - value) <= 1e-9 * fabs(value));
            g_hash_table_insert(values, symbol, g_memdup2(&value, sizeof value));
        }
    }
    return values;
}

/* Returns how many of its relations could be judged. Of several with "or" between, one must hold.
 */
static int assert_true_line(const Line *line, GHashTable *values)
{
    MathsReader reader = {line->maths, 0, values, 0};
    double left = read_sum(&reader);
    const bool is_angle = strstr(line->symbols, "180°") != NULL;
    int judged = 0, held = 0;
    for (const Maths *sign = peek(&reader); sign != NULL; sign = peek(&reader)) {
        reader.at++;
        const double right = read_sum(&reader);
        const double room = (g_strcmp0(sign->text, "≈") == 0 ? 1e-5 : 1e-9) * (1 + reader.largest);
        const bool is_less = g_strcmp0(sign->text, "<") == 0 || g_strcmp0(sign->text, "≤") == 0;
        const bool is_more = g_strcmp0(sign->text, ">") == 0 || g_strcmp0(sign->text, "≥") == 0;
        if (sign->kind == MATHS_RELATION && !isnan(left + right)) {
            judged++;
            held += is_less ? left <= right
                    : is_more
                        ? left >= right
                        : fabs(is_angle ? remainder(left - right, 360) : left - right) <= room;
        }
        left = right;
    }
    if (held < (strstr(line->symbols, " or ") != NULL ? 1 : judged)) {
        g_error("This is false: %s", line->symbols);
    }
    return judged;
}

/* Returns how many lines lead to the answer. */
static guint assert_true_working(const Problem *problem, bool is_open)
{
    const Style style = {.digits = MAX_DIGITS, .fractions = true};
    g_autoptr(Givens) givens = givens_new(problem, NULL, &(Blame){0}, NULL);
    g_auto(Attempt) attempt = attempt_find(givens, style, (Set){0});
    g_assert_no_error(attempt.error);
    const Trail *trail = g_ptr_array_index(attempt.search->trails, 0);
    g_autoptr(Working) working = g_new0(Working, 1);
    g_autoptr(GHashTable) values = list_values(trail);
    working->findings = trail_write(attempt.search, trail, attempt.preferences, working);
    guint count = 0;
    for (const Step *step = working->steps; step < working->steps + working->step_count; step++) {
        for (guint i = 0; i < step->sections->len; i++) {
            const GPtrArray *lines = ((const Section *)g_ptr_array_index(step->sections, i))->lines;
            for (guint j = 0; j < lines->len; j++) {
                const Line *line = g_ptr_array_index(lines, j);
                if (assert_true_line(line, values) == 0 && !is_open && step->role > ROLE_GIVEN &&
                    step->role < ROLE_CHECK) {
                    g_error("This cannot be read: %s", line->symbols);
                }
                count += step->role <= ROLE_ANSWER;
            }
        }
    }
    return count;
}

static void test_exam_questions(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EXAMS); i++) {
        g_autoptr(Problem) problem = parse(EXAMS[i].problem);
        g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
        g_assert_cmpuint(workings->len, ==, 1);
        g_autofree char *answer =
            prose_to_text(((const Working *)workings->pdata[0])->findings->answer);
        if (strstr(answer, EXAMS[i].answer) == NULL) {
            g_error("No “%s” in: %s", EXAMS[i].answer, answer);
        }
        g_assert_cmpuint(assert_true_working(problem, EXAMS[i].is_open), <=, EXAMS[i].most_lines);
    }
}

/* The labels, remarks and lines of a problem's working, and ball 2's velocity after stage 1. */
static char *dup_working_text(const char *members)
{
    g_autoptr(Problem) problem = parse(members);
    g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
    const Working *working = workings->pdata[0];
    GString *text = g_string_new(NULL);
    for (const Step *step = working->steps; step < working->steps + working->step_count; step++) {
        g_string_append_printf(text, "[%s]\n", step->label);
        for (guint i = 0; i < step->sections->len; i++) {
            const Section *section = step->sections->pdata[i];
            g_autofree char *remark = prose_to_text(section->remark != NULL ? section->remark : "");
            g_string_append_printf(text, "%s\n", remark);
            for (guint j = 0; j < section->lines->len; j++) {
                g_string_append_printf(text, "%s\n", ((Line *)section->lines->pdata[j])->symbols);
            }
        }
    }
    const Finding *last = findings_get(working->findings, quantity_id(QUANTITY_VELOCITY, 2, 1));
    g_autofree char *value = last != NULL ? maths_to_text(last->value) : g_strdup("");
    g_string_append(text, value);
    g_string_replace(text, "\u00a0", " ", 0);
    return g_string_free(text, FALSE);
}

#define BETWEEN_TWO(last)                                                                          \
    "'bodies': [{'mass': 'M', 'velocity': 0}, {'mass': 'm', 'velocity': 'u'}, {'mass': 'M', "      \
    "'velocity': 0}], 'stages': [{'kind': 'bounce', 'bodies': [2, 3], 'restitution': 1}, "         \
    "{'kind': 'bounce', 'bodies': [1, 2], 'restitution': 1}, "                                     \
    "{'kind': 'bounce', 'bodies': " last "}], 'find': ['m']"
#define DROP(height)                                                                               \
    "{'kind': 'fall', 'bodies': [1]" height "}, {'kind': 'wall', 'bodies': [1], 'restitution': "   \
    "'e'}, {'kind': 'rise', 'bodies': [1]"
#define TWO_DROPS                                                                                  \
    "'bodies': [{'velocity': 0}], 'stages': [" DROP(", 'height': 'h'") "}, " DROP(                 \
        "") ", 'height': '?'}]"

static void test_wording(void)
{
    static const char *const CASES[][2] = {
        {BETWEEN_TWO("[2, 3]"), "They do not if M(√5 − 2) ≤ m < M."},
        {BETWEEN_TWO("[1, 2]"), "finds no value of m"},
        {PAIR("m", "u", "3m", "0") AGAIN("2/3", "f") "'find': ['f']",
         "They do not if 0 ≤ f ≤ 3/5."},
        {PAIR("m", "u", "2m", "0") BOUNCE("'restitution': '2/3'") "'find': []",
         "e(v1 - v2) = 2u/3"},
        {PAIR("2", "3", "1", "0") BOUNCE("'impulse': -3, 'force': 10, 'time': '?'") "'find': []",
         "Time: 0.3 s."},
        {TWO_DROPS, "[Floor]"},
        {TWO_DROPS, "(v^(5))^2 = "},
        {PAIR("m", "u@60", "2m", "0") BOUNCE("'restitution': '1/2', 'normal': 0") "'find': []",
         "u/4 ∠ 0°"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = dup_working_text(CASES[i][0]);
        if (strstr(text, CASES[i][1]) == NULL) {
            g_error("No “%s” in: %s", CASES[i][1], text);
        }
    }
}

static void test_gravity_that_was_left_blank_has_its_value(void)
{
    g_autoptr(Problem) problem = parse(EXAMS[11].problem);
    g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
    const Findings *findings = ((const Working *)workings->pdata[0])->findings;
    const Formula *time = g_array_index(findings->found, FoundLetter, 0).value;
    g_assert_cmpuint(findings->letters->len, ==, 2);
    g_assert_cmpfloat_with_epsilon(findings_evaluate(findings, time, (double[]){0.5, 4.9}), 0.5,
                                   1e-12);
}

/* A true story in which a few of the causes are letters. */
static Problem *pose_in_letters(Story *story, GRand *random, double values[3], const char *names[3])
{
    char *texts[MOST_NUMBERS];
    for (int i = 0; i < story->causes.count; i++) {
        texts[i] = digits_to_calculator(story->causes.list[i].value, TYPED_DIGITS);
    }
    for (int i = 0; i < 3; i++) {
        const int place = g_rand_int_range(random, 0, story->causes.count);
        const StoryNumber *cause = &story->causes.list[place];
        const bool is_angle =
            cause->id.kind == QUANTITY_NORMAL || (story->is_polar && cause->part == 1);
        values[i] = fabs(cause->value);
        if (!is_angle && !g_ascii_isalpha(texts[place][cause->value < 0])) {
            g_free(texts[place]);
            texts[place] = g_strconcat(cause->value < 0 ? "-" : "", names[i], NULL);
        }
    }
    Problem *problem = story_new_problem(story, story->causes.list, texts, story->causes.count);
    for (int i = 0; i < story->causes.count; i++) {
        g_free(texts[i]);
    }
    return problem;
}

static void assert_engine_agrees(const Problem *problem, const Working *working,
                                 const double *values)
{
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        g_autoptr(Collision) solved = problem_dup_stage_collision(problem, working, stage, values);
        g_autoptr(Collision) played = solved != NULL ? collision_copy(solved) : NULL;
        g_assert_true(solved != NULL || problem->stages[stage - 1].kind > STAGE_EXPLODE);
        if (played != NULL) {
            impact_of_one(played);
            g_assert_cmpfloat(vec2_distance(played->balls->after, solved->balls->after), <, 1e-9);
        }
    }
}

static void test_stories_in_letters(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int compared = 0;
    for (int i = 0; i < 45; i++) {
        Story story = story_draw(random, 1 + i % 3);
        const char *names[] = {"a", "b", "c"};
        double truth[3], values[3];
        g_autoptr(Problem) problem = pose_in_letters(&story, random, truth, names);
        g_autofree char *text = problem_to_text(problem);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, &error);
        g_test_message("%s", g_strdelimit(text, "\n", ' '));
        g_assert_no_error(error);
        const Working *working = NULL;
        for (guint j = 0; j < workings->len; j++) {
            const Findings *findings = ((const Working *)workings->pdata[j])->findings;
            for (guint k = 0; k < findings->letters->len; k++) {
                values[k] = truth[g_array_index(findings->letters, FreeLetter, k).name[0] - 'a'];
            }
            working = workings->len == 1 || findings_find_missed_stage(findings, values) == 0
                          ? workings->pdata[j]
                          : working;
        }
        g_assert_nonnull(working);
        assert_true_working(problem, false);
        /* A working in letters claims nothing outside the provisos that it states. */
        if (findings_find_missed_stage(working->findings, values) != 0) {
            continue;
        }
        compared++;
        StoryNumbers effects;
        story_play(&story, &effects);
        for (const StoryNumber *effect = effects.list; effect < effects.list + effects.count;
             effect++) {
            const Finding *finding = findings_get(working->findings, effect->id);
            if (finding != NULL && !story.is_polar) {
                const Vec2 value = findings_get_value(working->findings, finding, values);
                const bool is_y = effect->part == 1 || (story.setting == SETTING_UPRIGHT &&
                                                        effect->id.kind == QUANTITY_VELOCITY);
                g_assert_cmpfloat_with_epsilon(is_y ? value.y : value.x, effect->value, 1e-8);
            }
        }
        assert_engine_agrees(problem, working, values);
    }
    g_assert_cmpint(compared, >=, 40);
}

static bool happens(const Problem *problem, const Findings *findings, const double *values)
{
    g_autoptr(Problem) numbered = problem_copy(problem);
    g_ptr_array_set_size(numbered->find, 0);
    for (guint i = 0; i < findings->letters->len; i++) {
        g_autofree char *value = digits_to_calculator(values[i], TYPED_DIGITS);
        g_ptr_array_add(numbered->where,
                        g_strdup_printf("%s = %s",
                                        g_array_index(findings->letters, FreeLetter, i).name,
                                        value));
    }
    g_autoptr(GPtrArray) workings = problem_solve(numbered, DEFAULT_STYLE, NULL, NULL);
    return workings != NULL;
}

static void test_a_range_ends_where_the_story_does(void)
{
    static const struct {
        size_t exam;
        int end;
    } ENDS[] = {{0, 1}, {2, 0}, {3, 0}, {14, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDS); i++) {
        g_autoptr(Problem) problem = parse(EXAMS[ENDS[i].exam].problem);
        g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, NULL);
        const Findings *findings = ((const Working *)workings->pdata[0])->findings;
        double values[MOST_LETTERS];
        guint ranged = 0;
        for (guint j = 0; j < findings->letters->len; j++) {
            const FreeLetter *letter = &g_array_index(findings->letters, FreeLetter, j);
            values[j] = letter->usual;
            ranged = letter->range != NULL ? j : ranged;
        }
        const GArray *range = g_array_index(findings->letters, FreeLetter, ranged).range;
        g_assert(range != NULL);
        const Interval *interval = &g_array_index(range, Interval, 0);
        const double end = findings_evaluate(findings, interval->end[ENDS[i].end], NULL),
                     inwards = ENDS[i].end == 0 ? 1e-5 : -1e-5;
        for (int is_inside = 0; is_inside < 2; is_inside++) {
            values[ranged] = is_inside ? end + inwards : end - inwards;
            g_assert_cmpint(happens(problem, findings, values), ==, is_inside);
            g_assert_cmpint(findings_find_missed_stage(findings, values) == 0, ==, is_inside);
        }
    }
}

static void test_bad_input_is_blamed(void)
{
    static const struct {
        const char *problem, *says;
        ProblemError code;
        Blame blame;
    } CASES[] = {
        {PAIR("m", "u/(u-u)", "m", "0") BOUNCE("'restitution': 1") "'find': []",
         "divides by zero",
         PROBLEM_ERROR_UNREADABLE,
         {.fact = {QUANTITY_VELOCITY, 1, 0}}},
        {PAIR("m", "(u+1)^999", "m", "0") BOUNCE("'restitution': 1") "'find': []",
         "power",
         PROBLEM_ERROR_UNREADABLE,
         {.fact = {QUANTITY_VELOCITY, 1, 0}}},
        {PAIR("m", "(a+b+c+d+f+g+h+u)^12", "m", "0") BOUNCE("'restitution': 1") "'find': []",
         "more than Carom",
         PROBLEM_ERROR_TOO_HARD,
         {.fact = {QUANTITY_VELOCITY, 1, 0}}},
        {PAIR("m", "u", "-m", "0") BOUNCE("'restitution': 1") "'find': []",
         "zero or less",
         PROBLEM_ERROR_IMPOSSIBLE,
         {.fact = {QUANTITY_MASS, 2, 0}}},
        {PAIR("m", "u@m", "m", "0") BOUNCE("'restitution': 1") "'find': []",
         "both as an angle",
         PROBLEM_ERROR_UNREADABLE,
         {.fact = {QUANTITY_VELOCITY, 1, 0}}},
        {PAIR("m", "u", "m", "0") BOUNCE("'restitution': 'e'") "'where': ['e > 4/5', 'e < 1/2']",
         "contradict",
         PROBLEM_ERROR_IMPOSSIBLE,
         {.where = 1}},
        {PAIR("m", "u", "m", "0")
             BOUNCE("'after': [{'velocity': 'u'}, {'velocity': 'u'}]") "'find': []",
         "",
         PROBLEM_ERROR_IMPOSSIBLE,
         {.fact.stage = 1}},
        {PAIR("m", "u", "m", "0") BOUNCE("'restitution': 1") "'find': ['q']",
         "in no cell",
         PROBLEM_ERROR_UNREADABLE,
         {.find = 1}},
        {PAIR("m", "u", "m", "0") BOUNCE("'restitution': 1, 'force': 'F'") "'find': ['F']",
         "too few",
         PROBLEM_ERROR_TOO_FEW,
         {.where = 0}},
        {"'bodies': [{'mass': 3, 'velocity': 3}, {'velocity': '(1, -2)'}], 'stages': [{'kind': "
         "'stick', 'bodies': [1, 2], 'normal': 30, 'time': 0.5, 'crush': 0.2}]",
         "",
         PROBLEM_ERROR_IMPOSSIBLE,
         {.fact.stage = 1}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Problem) problem = parse(CASES[i].problem);
        g_autoptr(GError) error = NULL;
        Blame blame;
        g_test_message("%s", CASES[i].problem);
        g_assert_null(problem_solve(problem, DEFAULT_STYLE, &blame, &error));
        g_assert_error(error, PROBLEM_ERROR, (int)CASES[i].code);
        g_assert_nonnull(strstr(error->message, CASES[i].says));
        g_assert_true(quantity_id_equal(blame.fact, CASES[i].blame.fact));
        g_assert_cmpint(blame.where > 0, ==, CASES[i].blame.where > 0);
        g_assert_cmpuint(blame.find, ==, CASES[i].blame.find);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/letters/blank-gravity", test_gravity_that_was_left_blank_has_its_value);
    g_test_add_func("/letters/exam-questions", test_exam_questions);
    g_test_add_func("/letters/wording", test_wording);
    g_test_add_func("/letters/stories", test_stories_in_letters);
    g_test_add_func("/letters/range-ends", test_a_range_ends_where_the_story_does);
    g_test_add_func("/letters/bad-input", test_bad_input_is_blamed);
    return g_test_run();
}
