#include "problem/solve.h"

#include "problem/solver/attempt.h"
#include "problem/solver/refusal.h"
#include "problem/solver/writing/write.h"

GPtrArray *problem_solve(const Problem *problem, Style style, Blame *blame, GError **error)
{
    Blame unused;
    blame = blame != NULL ? blame : &unused;
    style.fractions = true;
    g_autoptr(Givens) givens = givens_new(problem, NULL, blame, error);
    if (givens == NULL) {
        return NULL;
    }
    g_auto(Attempt) attempt = attempt_find(givens, style, (Set){0});
    if (attempt.error != NULL) {
        attempt_look_for_bound(&attempt);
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
        if (algebra_is_spent(attempt.search->algebra)) {
            refuse_as_too_hard(attempt.search, blame, error);
            g_ptr_array_unref(workings);
            return NULL;
        }
        algebra_renew(attempt.search->algebra);
    }
    return workings;
}

Findings *problem_work_for_scene(const Problem *problem, const Origin *origin, Working *working)
{
    g_autoptr(Givens) givens = givens_new(problem, origin, &(Blame){0}, NULL);
    if (givens == NULL) {
        return NULL;
    }
    g_auto(Attempt) attempt = attempt_find(givens, working->style, (Set){0});
    return attempt.error == NULL
               ? trail_write(attempt.search, g_ptr_array_index(attempt.search->trails, 0),
                             attempt.preferences, working)
               : NULL;
}
