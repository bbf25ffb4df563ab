#include "problem/solver/attempt.h"

#include "problem/solver/premises.h"
#include "problem/solver/refusal.h"
#include "problem/solver/search/judge.h"

#include <glib/gi18n.h>

void attempt_clear(Attempt *attempt)
{
    g_clear_pointer(&attempt->search, search_free);
    g_clear_pointer(&attempt->preferences, g_ptr_array_unref);
    g_clear_error(&attempt->error);
}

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
    if (algebra_is_spent(attempt.search->algebra)) {
        g_ptr_array_set_size(attempt.search->trails, 0);
        attempt.search->dead_end.kind = DEAD_END_TOO_HARD;
        attempt.search->dead_end.condition = NULL;
        attempt.search->dead_end.equation = NULL;
    }
    algebra_renew(attempt.search->algebra);
    if (attempt.search->trails->len == 0) {
        refuse_dead_end(attempt.search, &attempt.blame, &attempt.error);
    } else {
        refuse_if_open(attempt.search, g_ptr_array_index(attempt.search->trails, 0),
                       &attempt.error);
    }
    return attempt;
}

static const Trail *get_first_trail(const Attempt *attempt)
{
    return g_ptr_array_index(attempt->search->trails, 0);
}

/* A speed with no direction may be off the line. So it is no proof against the facts if they do not
 * fit there, and it is assumed that a body starts at rest before it is that the motion is head on.
 */
static bool is_line_in_doubt(const Attempt *attempt)
{
    const Model *model = attempt->search->model;
    bool is_in_doubt = attempt->error != NULL || get_first_trail(attempt)->misfit > NO_MISFIT;
    for (unsigned body = 0; body < model->givens->problem->body_count; body++) {
        const Vector *start = model->velocities[0][body];
        is_in_doubt |= start->cell == NULL && !start->is_assumed &&
                       model->givens->problem->stage_count > 0 &&
                       model->givens->problem->stages->kind == STAGE_BOUNCE;
    }
    return is_in_doubt && model->premises.on_a_line && givens_have_a_bare_speed(model->givens);
}

/* Keeps the other attempt if it answers all that is sought, or shows the line too narrow a view. */
static void try_instead(Attempt *attempt, Attempt other)
{
    const Set motion = set_without(other.search->sought, model_list_masses(other.search->model));
    const bool is_open = g_error_matches(other.error, PROBLEM_ERROR, PROBLEM_ERROR_TOO_FEW);
    const bool is_whole =
        other.error == NULL && !set_meets(motion, get_first_trail(&other)->unknown);
    const bool is_wider =
        is_line_in_doubt(attempt) && other.error != NULL &&
        (attempt->error != NULL ? is_open || attempt->error->code == PROBLEM_ERROR_BROKEN_LAW
                                : !is_open && get_first_trail(attempt)->misfit <= NO_MISFIT);
    attempt_clear(is_whole || is_wider ? attempt : &other);
    *attempt = other.search != NULL ? other : *attempt;
}

static bool is_final(const Attempt *attempt)
{
    const Condition *condition = attempt->search->dead_end.condition;
    if (attempt->error == NULL) {
        return !is_line_in_doubt(attempt);
    }
    return attempt->error->code == PROBLEM_ERROR_TOO_HARD ||
           attempt->error->code == PROBLEM_ERROR_UNREADABLE ||
           (attempt->search->model->premises.on_a_line && attempt->search->trails->len == 0 &&
            condition != NULL && fault_is_not_closing(condition->fault) &&
            !is_line_in_doubt(attempt));
}

Attempt attempt_find(const Givens *givens, Style style, Set freed)
{
    Premises list[MOST_PREMISES];
    const int count = premises_list(givens, list);
    if (set_count(freed) > 0 && count > 1 && list[0].on_a_line &&
        givens_have_a_bare_speed(givens)) {
        /* The line would fix a speed that has a whole range in the plane. */
        return attempt_new(givens, list[1], style, freed);
    }
    Attempt attempt = attempt_new(givens, list[0], style, freed);
    if (attempt.error != NULL && attempt.search->model->premises.assumed[ASSUME_NORMAL] != 0) {
        list[0].leaves_normals = true;
        try_instead(&attempt, attempt_new(givens, list[0], style, freed));
    }
    for (int i = 1; i < count && !is_final(&attempt); i++) {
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
