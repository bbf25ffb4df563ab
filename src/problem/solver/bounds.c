/* A fact's bounds are the range of a letter that stands in its place. */
#include "problem/solver/attempt.h"

#include "formula/digits/digits.h"
#include "problem/solver/search/ranges.h"
#include "problem/solver/writing/write.h"
#include "problem/stages.h"

#include <glib/gi18n.h>
#include <string.h>

#define STAND_IN "ξ_9876"

/* Each fact that is tried costs another search. */
enum { MOST_FACTS_TRIED = 24 };

enum { SAMPLES = 256, HALVINGS = 60 };

static double measure_gap(const Span *span, double value)
{
    return fabs(CLAMP(value, span->ends[0].at, span->ends[1].at) - value);
}

static bool holds(const Span *span, double value)
{
    return measure_gap(span, value) == 0 &&
           (value != span->ends[0].at || span->ends[0].is_included) &&
           (value != span->ends[1].at || span->ends[1].is_included);
}

static bool is_real_at(const Trail *trail, int letter, double value)
{
    double point[MOST_VARIABLES];
    memcpy(point, trail->point, sizeof point);
    point[letter] = value;
    FOR_EACH_IN (variable, model_list(trail->model, AS_UNKNOWN)) {
        if (trail_knows(trail, variable) && isnan(expr_evaluate(trail->values[variable], point))) {
            return false;
        }
    }
    return true;
}

static End find_real_end(const Trail *trail, int letter, double inside, End end)
{
    double outside = end.at;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (inside + outside) / 2;
        *(is_real_at(trail, letter, middle) ? &inside : &outside) = middle;
    }
    end.is_included |= outside != end.at;
    end.at = outside != end.at ? inside : end.at;
    return end;
}

/* The tests of a range do not say where a root in the answer stops being real. */
static Span narrow_to_real(const Trail *trail, int letter, Span span)
{
    const double width = span.ends[1].at - span.ends[0].at;
    if (!isfinite(width) || model_get(trail->model, letter)->leaf.is_angle) {
        return span;
    }
    for (int i = 1; i < SAMPLES; i++) {
        const double inside = span.ends[0].at + width * i / SAMPLES;
        if (is_real_at(trail, letter, inside)) {
            span.ends[0] = find_real_end(trail, letter, inside, span.ends[0]);
            span.ends[1] = find_real_end(trail, letter, inside, span.ends[1]);
            break;
        }
    }
    return span;
}

/* The stretch of allowed values that is nearest to the one given. False if it is allowed itself. */
static bool find_nearest(const Model *model, QuantityId id, const char *text, double value,
                         Span *nearest)
{
    g_autoptr(Problem) open = problem_copy(model->givens->problem);
    problem_set_fact(open, id, text, COMMA_IF_CLEAR);
    g_ptr_array_add(open->find, g_strdup(STAND_IN));
    g_autoptr(Givens) givens = givens_new(open, NULL, &(Blame){0}, NULL);
    int letter = NO_VARIABLE;
    for (unsigned i = 0; givens != NULL && i < givens->letter_count; i++) {
        letter = g_str_equal(givens->letters[i].leaf.letter, STAND_IN)
                     ? givens->letters[i].leaf.variable - 1
                     : letter;
    }
    if (letter == NO_VARIABLE) {
        return false;
    }
    g_auto(Attempt) attempt = attempt_find(givens, model->style, set_of(letter));
    bool has_one = false;
    for (guint i = 0; attempt.error == NULL && i < attempt.search->trails->len; i++) {
        const Trail *trail = g_ptr_array_index(attempt.search->trails, i);
        const LetterRange range =
            range_find(trail, letter, trail_list_tests(trail, letter, false), trail->point);
        if (!range.is_decided || !set_has(&trail->freed, letter) ||
            set_count(trail_list_free_letters(trail)) != 1) {
            return false;
        }
        for (const Span *span = range.spans; span < range.spans + range.count; span++) {
            const Span own = narrow_to_real(trail, letter, *span);
            if (holds(&own, value)) {
                return false;
            }
            const double gap = measure_gap(&own, value),
                         best = has_one ? measure_gap(nearest, value) : INFINITY;
            *nearest = gap < best ? own : *nearest;
            has_one = true;
        }
    }
    return has_one;
}

static char *dup_amount(double value, Measure measure, Style style)
{
    g_autofree char *number = digits_to_text(number_tidy(value), style);
    return g_strconcat(number, measure == MEASURE_ANGLE || measure == MEASURE_PLAIN ? "" : " ",
                       measure_get_unit(measure), NULL);
}

static char *dup_bound(const Model *model, guint index)
{
    const QuantityId id = g_array_index(model->givens->problem->facts, Fact, index).id;
    const Cell *cell = model->givens->cells[index];
    const bool is_direction = cell->form == CELL_POLAR && cell->part[0] == NULL;
    const bool is_speed = cell->form == CELL_POLAR && cell->part[1] == NULL;
    const bool is_number =
        cell->form == CELL_SINGLE && fact_get_info(id.kind)->shape == SHAPE_NUMBER;
    const double typed =
        cell->is_share ? G_MAXDOUBLE : formula_get_number(cell->part[is_direction]);
    const double value = is_direction ? remainder(typed, 360) : typed;
    Span span = {0};
    if (id.stage == 0 || id.kind == QUANTITY_RESTITUTION || isnan(value) ||
        !(is_direction || is_speed || is_number) ||
        !find_nearest(model, id,
                      is_direction ? "?@" STAND_IN
                      : is_speed   ? STAND_IN "@?"
                                   : STAND_IN,
                      value, &span)) {
        return NULL;
    }
    const Measure measure = is_direction ? MEASURE_ANGLE : fact_get_info(id.kind)->measure;
    const bool is_over = value >= span.ends[1].at;
    const End *end = &span.ends[is_over];
    g_autofree char *bound = dup_amount(end->at, measure, model->style);
    g_autofree char *other = dup_amount(span.ends[!is_over].at, measure, model->style);
    if (is_direction || is_speed) {
        return g_strdup_printf(
            is_direction ? _("With the other facts, its angle must be between %s and %s.")
                         : _("With the other facts, its speed must be between %s and %s."),
            is_over ? other : bound, is_over ? bound : other);
    }
    return g_strdup_printf(
        is_over ? (end->is_included ? _("With the other facts, this can be %s at most.")
                                    : _("With the other facts, this must be less than %s."))
                : (end->is_included ? _("With the other facts, this must be %s at least.")
                                    : _("With the other facts, this must be more than %s.")),
        bound);
}

void attempt_look_for_bound(Attempt *attempt)
{
    const Model *model = attempt->search->model;
    const Problem *problem = model->givens->problem;
    const Condition *condition = attempt->search->dead_end.condition;
    if (attempt->error->code != PROBLEM_ERROR_IMPOSSIBLE ||
        problem->facts->len > MOST_FACTS_TRIED ||
        (condition != NULL && fault_is_not_closing(condition->fault) &&
         model->premises.on_a_line) ||
        model->givens->letter_count > problem->find->len) {
        return;
    }
    for (guint i = problem->facts->len; i-- > 0;) {
        g_autofree char *bound = dup_bound(model, i);
        if (bound != NULL) {
            g_clear_error(&attempt->error);
            attempt->blame = (Blame){.fact = g_array_index(problem->facts, Fact, i).id};
            givens_refuse(problem, &attempt->blame, PROBLEM_ERROR_IMPOSSIBLE, bound,
                          &attempt->error);
            return;
        }
    }
}
