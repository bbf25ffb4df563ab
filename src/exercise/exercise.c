#include "exercise/exercise.h"

#include "exercise/wording.h"
#include "formula/typed/units.h"
#include "problem/stages.h"
#include "working/prose.h"

static void asked_clear(gpointer asked)
{
    g_free(((Asked *)asked)->name);
}

static double evaluate(const Formula *formula)
{
    return formula != NULL ? formula_evaluate_at(formula, NULL, 0) : 0;
}

static bool moves_along_x(const Findings *findings)
{
    for (guint i = 0; i < findings->facts->len; i++) {
        const Finding *finding = &g_array_index(findings->facts, Finding, i);
        if (finding->id.kind == QUANTITY_VELOCITY && evaluate(finding->part[1]) != 0) {
            return false;
        }
    }
    return true;
}

static void ask_fact(Exercise *exercise, const Finding *finding)
{
    const QuantityKind kind = finding->id.kind;
    const Vec2 value = vec2(evaluate(finding->part[0]), evaluate(finding->part[1]));
    const bool is_size = kind == QUANTITY_FORCE || kind == QUANTITY_IMPULSE;
    const bool has_direction = !is_size && fact_get_info(kind)->shape == SHAPE_VECTOR;
    const Asked asked = {
        .name = problem_dup_fact_label(exercise->problem, finding->id),
        .value = exercise->answers->len > 1 ? vec2(NAN, 0)
                 : is_size                  ? vec2(vec2_length(value), 0)
                                            : value,
        .is_vector = has_direction && !moves_along_x(exercise_get_working(exercise)->findings),
        .is_size = is_size,
        .has_direction = has_direction,
        .unit = measure_get_unit(fact_get_info(kind)->measure),
    };
    g_array_append_val(exercise->asked, asked);
}

/* A letter that has a range has no value to mark. */
static void ask_letter(Exercise *exercise, const char *text)
{
    char name[LETTER_SIZE] = "";
    if (!letter_read(text, name, NULL)) {
        return;
    }
    const GArray *found = exercise_get_working(exercise)->findings->found;
    g_autoptr(Formula) letter = formula_new_letter(name);
    Asked asked = {.name = maths_to_text(letter->quantity.symbol), .value = {NAN, 0}, .unit = ""};
    for (guint i = 0; i < found->len && exercise->answers->len == 1; i++) {
        const FoundLetter *one = &g_array_index(found, FoundLetter, i);
        if (g_str_equal(one->name, name)) {
            asked.value.x = evaluate(one->value);
        }
    }
    g_array_append_val(exercise->asked, asked);
}

static void ask_all(Exercise *exercise)
{
    const Problem *problem = exercise->problem;
    g_autoptr(GPtrArray) sought = wording_list_sought(problem, exercise_get_working(exercise));
    exercise->asked = g_array_new(FALSE, FALSE, sizeof(Asked));
    g_array_set_clear_func(exercise->asked, asked_clear);
    for (guint i = 0; i < sought->len; i++) {
        ask_fact(exercise, sought->pdata[i]);
    }
    for (guint i = 0; i < problem->find->len; i++) {
        ask_letter(exercise, problem->find->pdata[i]);
    }
}

static void key_step_clear(gpointer step)
{
    g_ptr_array_unref(((KeyStep *)step)->lines);
}

static void add_steps(GArray *key, const Working *working, size_t first)
{
    for (const Step *step = working->steps + first;
         step < working->steps + working_count_main_steps(working); step++) {
        g_autoptr(GPtrArray) lines = g_ptr_array_new();
        for (guint i = 0; i < step->sections->len; i++) {
            const Section *section = g_ptr_array_index(step->sections, i);
            if (!section->repeats && !section->is_answer) {
                g_ptr_array_extend(lines, section->lines, NULL, NULL);
            }
        }
        if (lines->len > 0) {
            const KeyStep kept = {step->title, g_steal_pointer(&lines)};
            g_array_append_val(key, kept);
        }
    }
}

static void write_key(Exercise *exercise)
{
    exercise->steps = g_array_new(FALSE, FALSE, sizeof(KeyStep));
    g_array_set_clear_func(exercise->steps, key_step_clear);
    for (guint i = 0; i < exercise->answers->len; i++) {
        const Working *working = exercise->answers->pdata[i];
        prose_append(&exercise->answer, working->findings->answer);
        add_steps(exercise->steps, working, 0);
    }
    const Working *solved = exercise_get_working(exercise);
    if (exercise->style.method != METHOD_VECTOR && exercise->problem->stage_count == 1 &&
        solved->findings->letters->len == 0 && !moves_along_x(solved->findings)) {
        exercise->six_steps =
            problem_new_six_steps(exercise->problem, solved, 1, NULL, exercise->style);
    }
    if (exercise->six_steps != NULL) {
        add_steps(exercise->steps, exercise->six_steps, STEP_AXES);
    }
}

Exercise *exercise_new(Problem *problem, const char *statement, Style style, GError **error)
{
    GPtrArray *answers = problem_solve(problem, style, NULL, error);
    if (answers == NULL) {
        return NULL;
    }
    Exercise *exercise = g_new(Exercise, 1);
    *exercise = (Exercise){.problem = problem_ref(problem), .style = style, .answers = answers};
    exercise->statement =
        statement != NULL ? g_strdup(statement)
        : problem->statement != NULL
            ? prose_escape(g_strdup(problem->statement))
            : wording_dup_statement(problem, exercise_get_working(exercise), style);
    ask_all(exercise);
    write_key(exercise);
    return exercise;
}

void exercise_free(Exercise *exercise)
{
    g_array_unref(exercise->asked);
    g_array_unref(exercise->steps);
    g_clear_pointer(&exercise->six_steps, working_free);
    g_ptr_array_unref(exercise->answers);
    problem_unref(exercise->problem);
    g_free(exercise->statement);
    g_free(exercise->answer);
    g_free(exercise);
}
