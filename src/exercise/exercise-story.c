/* Givens are drawn until the answer is neat. That takes many tries, so they are judged by one line
 * of arithmetic, and only the one that is kept goes to the solver. */
#include "exercise/exercise-story.h"

#include "exercise/exercise-fresh.h"
#include "exercise/exercise-stories.h"
#include "problem/statement.h"

#include <glib/gi18n.h>

/* Each fact's value, in the unit of its range. */
typedef struct {
    double of[FACT_COUNT];
} Numbers;

/* The same in SI units, with each body given the velocity that it shares. */
typedef struct {
    double mass[2], before[2], after[2], impulse;
} Motion;

static double get_unit_size(const char *unit)
{
    return g_str_equal(unit, "t")                              ? 1000
           : g_str_equal(unit, "g") || g_str_equal(unit, "ms") ? 0.001
                                                               : 1;
}

static Motion find_motion(const Story *story, Numbers numbers)
{
    double *of = numbers.of;
    for (const Range *range = story->givens; range->unit != NULL; range++) {
        of[range->fact] *= get_unit_size(range->unit);
    }
    return (Motion){{of[FACT_MASS], of[FACT_MASS + 1]},
                    {of[FACT_BEFORE], of[FACT_BEFORE + (story->kind != PROBLEM_EXPLODE)]},
                    {of[FACT_AFTER], of[FACT_AFTER + (story->kind != PROBLEM_STICK)]},
                    of[FACT_FORCE] * of[FACT_CONTACT_TIME]};
}

/* The momentum gained, less any blow from outside. That is against the motion, or to the right. */
static double find_imbalance(const Story *story, Numbers numbers, double sought)
{
    numbers.of[story->sought.fact] = sought;
    const Motion motion = find_motion(story, numbers);
    return motion.mass[0] * (motion.after[0] - motion.before[0]) +
           motion.mass[1] * (motion.after[1] - motion.before[1]) +
           (motion.before[0] > 0 ? motion.impulse : -motion.impulse);
}

/* Equal masses would make it too easy. */
static bool is_fit(const Story *story, Numbers numbers)
{
    const Motion motion = find_motion(story, numbers);
    const double closing = motion.before[0] - motion.before[1];
    const double parting = motion.after[1] - motion.after[0];
    return motion.mass[0] != motion.mass[1] && numbers.of[story->sought.fact] != 0 &&
           (story->kind == PROBLEM_ONE_BODY ||
            (story->kind == PROBLEM_EXPLODE ? parting > 0 : closing > 0 && parting <= closing));
}

static int count_steps(const Range *range)
{
    return (int)lround((range->most - range->least) / range->step);
}

static Numbers draw_numbers(GRand *random, const Story *story)
{
    const Range *sought = &story->sought;
    for (;;) {
        Numbers numbers = {0};
        for (const Range *range = story->givens; range->unit != NULL; range++) {
            numbers.of[range->fact] =
                range->least + range->step * g_rand_int_range(random, 0, count_steps(range) + 1);
        }
        /* The imbalance is linear in what is sought, so two values give its root. */
        const double first = find_imbalance(story, numbers, sought->least);
        const double last = find_imbalance(story, numbers, sought->most);
        const double steps = count_steps(sought) * first / (first - last), whole = round(steps);
        numbers.of[sought->fact] = sought->least + sought->step * whole;
        if (fabs(steps - whole) < 1e-9 && whole >= 0 && whole <= count_steps(sought) &&
            is_fit(story, numbers)) {
            return numbers;
        }
    }
}

static char *dup_amount(double value, const char *space, const char *unit)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strconcat(g_ascii_formatd(number, sizeof number, "%g", value), space, unit, NULL);
}

static char *dup_statement(const Story *story, const Numbers *numbers)
{
    GString *statement = g_string_new(_(story->statement));
    for (const Range *range = story->givens; range->unit != NULL; range++) {
        g_autofree char *key = g_strdup_printf("{%s}", fact_get_key(range->fact));
        g_autofree char *size = dup_amount(fabs(numbers->of[range->fact]), "\u00a0", range->unit);
        g_string_replace(statement, key, size, 0);
    }
    return g_string_free(statement, FALSE);
}

static const char *translate_name(const char *name)
{
    return name != NULL ? g_dpgettext2(NULL, "body", name) : "";
}

static GPtrArray *solve(const Story *story, const Numbers *numbers, Style style)
{
    Facts facts = {.kind = story->kind, .wall = story->wall};
    for (const Range *range = story->givens; range->unit != NULL; range++) {
        g_autofree char *text = dup_amount(numbers->of[range->fact], " ", range->unit);
        facts_set(&facts, range->fact, text, COMMA_SEPARATES, NULL);
    }
    facts_mark_unknown(&facts, story->sought.fact);
    if (story->also_asked != 0) {
        facts_mark_unknown(&facts, story->also_asked);
    }
    facts_set_name(&facts, story->sought.fact % MAX_BODIES, translate_name(story->subject));
    return facts_solve(&facts, style, NULL);
}

static void ask(Exercise *exercise, const Solution *solution, FactId id, const char *unit)
{
    const OldFinding *finding = &solution->findings[id];
    Maths *stated = MATHS(MATHS_ROW, maths_copy(finding->symbol));
    maths_extend(stated, maths_copy(finding->result));
    exercise->asked[exercise->asked_count++] = (Asked){
        .fact = id,
        .name = statement_dup_label(&solution->facts, id),
        .symbol = maths_copy(finding->symbol),
        .stated = stated,
        .value = finding->value,
        .unit = unit,
    };
}

void exercise_draw_story(Exercise *exercise, GRand *random, guint turn, GHashTable *used)
{
    const Story *story = story_get(exercise->kind, turn);
    const Range *sought = &story->sought;
    Numbers numbers;
    int tries = 0;
    do {
        g_free(exercise->statement);
        numbers = draw_numbers(random, story);
        exercise->statement = dup_statement(story, &numbers);
    } while (!exercise_will_do(used, exercise->statement,
                               dup_amount(numbers.of[sought->fact], " ", sought->unit), ++tries));

    exercise->solutions = solve(story, &numbers, exercise->style);
    Solution *solution = g_ptr_array_index(exercise->solutions, 0);
    exercise->answer = g_strdup(solution->answer);
    /* The answer has said "the cannon", and labels say "Cannon". */
    for (unsigned body = 0; body < G_N_ELEMENTS(story->names); body++) {
        facts_set_name(&solution->facts, body, translate_name(story->names[body]));
    }
    if (story->also_asked == FACT_IMPULSE) {
        ask(exercise, solution, FACT_IMPULSE, "N·s");
    }
    ask(exercise, solution, sought->fact, sought->unit);
    if (story->also_asked != 0 && story->also_asked != FACT_IMPULSE) {
        ask(exercise, solution, story->also_asked, "J");
    }
}
