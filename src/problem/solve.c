/* Tries the ways of taking a problem in turn, and writes the working of the first that fits. */
#include "problem/solve.h"

#include "formula/digits/digits.h"
#include "problem/solver/premises.h"
#include "problem/solver/refusal.h"
#include "problem/solver/search/judge.h"
#include "problem/solver/search/ranges.h"
#include "problem/solver/writing/write.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

/* What stands for a fact while its bounds are sought. No problem can have typed it. */
#define STAND_IN "ξ_9876"

typedef struct {
    Search *search;
    GPtrArray *preferences;
    GError *error; /* or NULL, if it has answers */
    Blame blame;
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    g_clear_pointer(&attempt->search, search_free);
    g_clear_pointer(&attempt->preferences, g_ptr_array_unref);
    g_clear_error(&attempt->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static Attempt attempt_new(const Givens *givens, Premises premises, Style style, Set freed)
{
    Attempt attempt = {search_new(model_new(givens, premises, style), freed), g_ptr_array_new(),
                       .error = NULL};
    while (attempt.search->wants_more) {
        premises = attempt.search->wanted;
        search_free(attempt.search);
        attempt.search = search_new(model_new(givens, premises, style), freed);
    }
    search_judge(attempt.search, attempt.preferences);
    if (attempt.search->trails->len == 0) {
        refuse_dead_end(attempt.search, &attempt.blame, &attempt.error);
    } else {
        refuse_if_open(attempt.search, g_ptr_array_index(attempt.search->trails, 0),
                       &attempt.error);
    }
    return attempt;
}

/* Keeps the other attempt if it has answers, or shows that the first was too narrow a view. */
static void try_instead(Attempt *attempt, Attempt other)
{
    const Model *model = attempt->search->model;
    const bool is_too_narrow = attempt->error != NULL && model->premises.on_a_line &&
                               givens_have_a_bare_speed(model->givens) &&
                               g_error_matches(other.error, PROBLEM_ERROR, PROBLEM_ERROR_TOO_FEW);
    attempt_clear(other.error == NULL || is_too_narrow ? attempt : &other);
    *attempt = other.search != NULL ? other : *attempt;
}

static bool fits_roughly(const Attempt *attempt)
{
    return attempt->error == NULL &&
           ((const Trail *)g_ptr_array_index(attempt->search->trails, 0))->misfit > NO_MISFIT;
}

static bool is_final(const Attempt *attempt, const Givens *givens)
{
    const bool on_a_line = attempt->search->model->premises.on_a_line;
    const Condition *condition = attempt->search->dead_end.condition;
    if (attempt->error == NULL) {
        return !(on_a_line && fits_roughly(attempt) && givens_have_a_bare_speed(givens));
    }
    return attempt->error->code == PROBLEM_ERROR_TOO_HARD ||
           attempt->error->code == PROBLEM_ERROR_UNREADABLE ||
           (on_a_line && attempt->search->trails->len == 0 && condition != NULL &&
            fault_is_not_closing(condition->fault));
}

static Attempt find_attempt(const Givens *givens, Style style, Set freed)
{
    Premises list[MOST_PREMISES];
    const int count = premises_list(givens, list);
    Attempt attempt = attempt_new(givens, list[0], style, freed);
    if (attempt.error != NULL && attempt.search->model->premises.assumed[ASSUME_NORMAL] != 0) {
        list[0].leaves_normals = true;
        try_instead(&attempt, attempt_new(givens, list[0], style, freed));
    }
    for (int i = 1; i < count && !is_final(&attempt, givens); i++) {
        try_instead(&attempt, attempt_new(givens, list[i], style, freed));
    }
    const Premises *taken = &attempt.search->model->premises;
    if (attempt.error == NULL &&
        (taken->singles_are_speeds || (taken->on_a_line && !list[0].on_a_line))) {
        g_ptr_array_add(attempt.preferences,
                        taken->on_a_line ? (void *)N_("A single value is taken as a velocity up or "
                                                      "down, since none that is level fits.")
                                         : (void *)N_("A single value after the start is taken as "
                                                      "a speed, since none along <i>x</i> fits."));
    }
    return attempt;
}

/* The nearest value that the fact, or the angle of a velocity, could have; or NAN. */
static double find_bound(const Problem *problem, const Fact *fact, const char *text, double value,
                         Style style)
{
    g_autoptr(Problem) open = problem_copy(problem);
    problem_set_fact(open, fact->id, text, COMMA_IF_CLEAR);
    g_ptr_array_add(open->find, g_strdup(STAND_IN));
    g_autoptr(Givens) givens = givens_new(open, NULL, &(Blame){0}, NULL);
    int letter = NO_VARIABLE;
    for (unsigned i = 0; givens != NULL && i < givens->letter_count; i++) {
        letter = g_str_equal(givens->letters[i].leaf.letter, STAND_IN)
                     ? givens->letters[i].leaf.variable - 1
                     : letter;
    }
    if (letter == NO_VARIABLE) {
        return NAN;
    }
    g_auto(Attempt) attempt = find_attempt(givens, style, set_of(letter));
    double nearest = NAN;
    for (guint i = 0; attempt.error == NULL && i < attempt.search->trails->len; i++) {
        const Trail *trail = g_ptr_array_index(attempt.search->trails, i);
        const LetterRange range =
            range_find(trail, letter, trail_list_tests(trail, letter, false), trail->point);
        for (int j = 0; j < range.count && set_has(&trail->freed, letter); j++) {
            const double within =
                CLAMP(value, range.spans[j].ends[0].at, range.spans[j].ends[1].at);
            nearest = !(fabs(nearest - value) <= fabs(within - value)) ? within : nearest;
        }
        if (!range.is_decided || set_count(trail_list_free_letters(trail)) != 1) {
            return NAN;
        }
    }
    return nearest != value ? nearest : NAN;
}

static char *dup_bound(const Givens *givens, guint index, Style style)
{
    const Fact *fact = &g_array_index(givens->problem->facts, Fact, index);
    const Cell *cell = givens->cells[index];
    const bool is_direction = cell->form == CELL_POLAR && cell->part[0] == NULL;
    const bool is_speed = cell->form == CELL_POLAR && cell->part[1] == NULL;
    const bool is_number = cell->form == CELL_SINGLE &&
                           fact_get_info(fact->id.kind)->shape == SHAPE_NUMBER && !cell->is_share;
    const double value = formula_get_number(cell->part[is_direction]);
    if (fact->id.stage == 0 || fact->id.kind == QUANTITY_RESTITUTION || isnan(value) ||
        !(is_direction || is_speed || is_number)) {
        return NULL;
    }
    const double bound = find_bound(givens->problem, fact,
                                    is_direction ? "?@" STAND_IN
                                    : is_speed   ? STAND_IN "@?"
                                                 : STAND_IN,
                                    is_direction ? remainder(value, 360) : value, style);
    const Measure measure = is_direction ? MEASURE_ANGLE : fact_get_info(fact->id.kind)->measure;
    g_autofree char *number = digits_to_text(bound, style);
    g_autofree char *amount =
        g_strconcat(number, measure == MEASURE_ANGLE || measure == MEASURE_PLAIN ? "" : " ",
                    measure_get_unit(measure), NULL);
    return isnan(bound) ? NULL
           : is_direction
               ? g_strdup_printf(_("With the other facts, the widest angle is %s."), amount)
               : g_strdup_printf(bound < value
                                     ? _("With the other facts, this can be %s at most.")
                                     : _("With the other facts, this must be %s at least."),
                                 amount);
}

/* Where no value fits, one of the facts may be past a bound that the others set. */
static void look_for_bound(Attempt *attempt, const Givens *givens, Style style)
{
    enum { MOST_FACTS_TRIED = 24 };
    const DeadEnd *end = &attempt->search->dead_end;
    if (attempt->error->code != PROBLEM_ERROR_IMPOSSIBLE ||
        givens->problem->facts->len > MOST_FACTS_TRIED || end->trail->depth == 0 ||
        givens->letter_count > givens->problem->find->len) {
        return;
    }
    for (guint i = givens->problem->facts->len; i-- > 0;) {
        g_autofree char *bound = dup_bound(givens, i, style);
        if (bound != NULL) {
            g_clear_error(&attempt->error);
            attempt->blame = (Blame){.fact = g_array_index(givens->problem->facts, Fact, i).id};
            givens_refuse(givens->problem, &attempt->blame, PROBLEM_ERROR_IMPOSSIBLE, bound,
                          &attempt->error);
            return;
        }
    }
}

GPtrArray *problem_solve(const Problem *problem, Style style, Blame *blame, GError **error)
{
    Blame unused;
    blame = blame != NULL ? blame : &unused;
    style.fractions = true;
    g_autoptr(Givens) givens = givens_new(problem, NULL, blame, error);
    if (givens == NULL) {
        return NULL;
    }
    g_auto(Attempt) attempt = find_attempt(givens, style, (Set){0});
    if (attempt.error != NULL) {
        look_for_bound(&attempt, givens, style);
        *blame = attempt.blame;
        g_propagate_error(error, g_steal_pointer(&attempt.error));
        return NULL;
    }
    GPtrArray *workings = g_ptr_array_new_with_free_func((GDestroyNotify)working_free);
    for (guint i = 0; i < attempt.search->trails->len; i++) {
        const Premises *premises = &attempt.search->model->premises;
        Working *working = g_new(Working, 1);
        *working = (Working){.kind = WORKING_PROBLEM,
                             .style = style,
                             .names = ball_names_ref(givens->names),
                             .positive = premises->line};
        working->findings =
            trail_write(attempt.search, g_ptr_array_index(attempt.search->trails, i),
                        attempt.preferences, working);
        g_ptr_array_add(workings, working);
    }
    return workings;
}

Findings *problem_work_for_scene(const Problem *problem, const Origin *origin, Working *working)
{
    g_autoptr(Givens) givens = givens_new(problem, origin, &(Blame){0}, NULL);
    if (givens == NULL) {
        return NULL;
    }
    g_auto(Attempt) attempt = find_attempt(givens, working->style, (Set){0});
    return attempt.error == NULL
               ? trail_write(attempt.search, g_ptr_array_index(attempt.search->trails, 0),
                             attempt.preferences, working)
               : NULL;
}
