#include "problem/solver/search/judge.h"

#include "problem/solver/search/ranges.h"

#include <glib/gi18n.h>

#define SAME 1e-9

static const char MIRROR_FITS[] = N_("The mirror image of this answer fits the facts too.");
static const Condition MIRROR = {.fault = N_("It is only the mirror image of this one.")};
static const Condition TWIN = {.fault = N_("It comes to the same.")};

static Trail *get_trail(const Search *search, guint index)
{
    return g_ptr_array_index(search->trails, index);
}

static void drop(Search *search, guint index, const Condition *fault)
{
    trail_mark_roots(get_trail(search, index), fault);
    g_ptr_array_remove_index(search->trails, index);
}

/* A condition that fails at every value of some letter is sure to fail. */
static bool is_hopeless(const Trail *trail)
{
    FOR_EACH_IN (letter, trail_list_free_letters(trail)) {
        Set tests = trail_list_tests(trail, letter, true);
        FOR_EACH_IN (test, tests) {
            if (trail_get_condition(trail, test)->use != USE_MUST) {
                set_remove(&tests, test);
            }
        }
        const LetterRange range = range_find(
            trail, letter, set_join(tests, trail_list_domain(trail, letter)), trail->point);
        if (range.is_decided && range.count == 0) {
            return true;
        }
    }
    return false;
}

static void keep_soundest(Search *search)
{
    static const Condition open = {.fault = N_("It leaves open what is sought.")};
    const guint count = search->trails->len;
    const Condition **faults = g_new(const Condition *, count);
    long *scores = g_new(long, count);
    long least = G_MAXLONG;
    for (guint i = 0; i < count; i++) {
        Trail *trail = get_trail(search, i);
        int doubts = 0;
        faults[i] = trail_choose_point(trail, &doubts);
        const int missing =
            set_count(set_common(search->sought, set_join(trail->unknown, trail->freed)));
        scores[i] = faults[i] != NULL && is_hopeless(trail)
                        ? G_MAXLONG
                        : ((long)(doubts >= MOST_CONDITIONS) * MOST_VARIABLES + missing) * 2 *
                                  MOST_CONDITIONS +
                              2L * MIN(doubts, MOST_CONDITIONS - 1) + (trail->misfit > NO_MISFIT);
        least = MIN(least, scores[i]);
    }
    for (guint i = count; i-- > 0;) {
        if (scores[i] == G_MAXLONG) {
            search_end_trail(search,
                             (DeadEnd){DEAD_END_CONDITION, faults[i],
                                       .trail = g_ptr_array_steal_index(search->trails, i)});
        } else if (scores[i] > least) {
            drop(search, i, faults[i] != NULL ? faults[i] : &open);
        }
    }
    g_free(faults);
    g_free(scores);
}

static double measure(const Trail *trail, int variable, const double *point)
{
    g_autoptr(Formula) leaf = model_new_leaf(trail->model, variable);
    return trail_knows(trail, variable) ? trail_measure(trail, leaf, point) : NAN;
}

static bool are_same(double a, double b)
{
    return isnan(a) ? isnan(b) : fabs(a - b) <= SAME * fmax(fabs(a), fabs(b));
}

static bool agree(const Trail *a, const Trail *b, Set variables)
{
    FOR_EACH_IN (variable, variables) {
        if (!are_same(measure(a, variable, a->point), measure(b, variable, a->point))) {
            return false;
        }
    }
    return true;
}

static void keep_preferred(Search *search, int test, GPtrArray *assumptions)
{
    const Condition *condition = &g_array_index(search->model->conditions, Condition, test);
    const Trail *liked = NULL;
    for (guint i = search->trails->len; i-- > 0;) {
        const Trail *trail = get_trail(search, i);
        liked = condition_holds(condition, expr_evaluate(trail->tests[test], trail->point)) ? trail
                                                                                            : liked;
    }
    for (guint i = search->trails->len; i-- > 0 && liked != NULL;) {
        const Trail *trail = get_trail(search, i);
        if (!condition_holds(condition, expr_evaluate(trail->tests[test], trail->point))) {
            if (condition->fault != NULL && !agree(liked, trail, search->sought) &&
                !g_ptr_array_find(assumptions, condition->fault, NULL)) {
                g_ptr_array_add(assumptions, (void *)condition->fault);
            }
            drop(search, i, condition);
        }
    }
}

/* 1 if `a` is the mirror image of `b` along that axis and its first motion is positive, and −1 if
 * it is negative. */
static int compare_mirrored(const Trail *a, const Trail *b, int axis)
{
    const Model *model = a->model;
    int first = 0;
    for (guint i = 0; i < model->vectors->len; i++) {
        const Vector *vector = g_ptr_array_index(model->vectors, i);
        for (int part = 0; part < 2 && vector->id.kind == QUANTITY_VELOCITY; part++) {
            const int variable = vector_find_plain_part(vector, part);
            const double own = variable != NO_VARIABLE ? measure(a, variable, a->point) : 0;
            const double other = variable != NO_VARIABLE ? measure(b, variable, a->point) : 0;
            if (!are_same(own, part == axis ? -other : other)) {
                return 0;
            }
            first = first == 0 && part == axis ? (own > 0) - (own < 0) : first;
        }
    }
    return first;
}

static void drop_repeats(Search *search, GPtrArray *assumptions)
{
    for (guint a = 0; a < search->trails->len; a++) {
        for (guint b = search->trails->len; b-- > a + 1;) {
            int mirrored = 0;
            for (int axis = 0; axis < 2 && mirrored == 0; axis++) {
                mirrored = compare_mirrored(get_trail(search, a), get_trail(search, b), axis);
            }
            if (mirrored < 0) {
                Trail *other = get_trail(search, b);
                search->trails->pdata[b] = get_trail(search, a);
                search->trails->pdata[a] = other;
            }
            const bool agrees = agree(get_trail(search, a), get_trail(search, b), search->sought);
            if (mirrored != 0 && !agrees && !g_ptr_array_find(assumptions, MIRROR_FITS, NULL)) {
                g_ptr_array_add(assumptions, (void *)MIRROR_FITS);
            }
            if (mirrored != 0 || agrees) {
                drop(search, b, mirrored != 0 ? &MIRROR : &TWIN);
            }
        }
    }
}

void search_judge(Search *search, GPtrArray *assumptions)
{
    keep_soundest(search);
    for (int test = 0; test < (int)search->model->conditions->len && search->trails->len > 1;
         test++) {
        if (g_array_index(search->model->conditions, Condition, test).use == USE_RATHER) {
            keep_preferred(search, test, assumptions);
        }
    }
    drop_repeats(search, assumptions);
    for (guint i = 0; i < search->trails->len; i++) {
        trail_mark_roots(get_trail(search, i), NULL);
    }
}
