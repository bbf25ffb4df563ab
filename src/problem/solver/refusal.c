#include "problem/solver/refusal.h"

#include "formula/digits/digits.h"
#include "problem/solver/search/ranges.h"
#include "problem/solver/writing/write.h"
#include "problem/stages.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static char *dup_failed_condition(const Trail *trail, const Condition *condition)
{
    const bool is_number = set_count(trail_list_missing(trail, condition->expanded)) == 0 &&
                           expr_is_number(trail_evaluate(trail, condition->expanded));
    if (condition->fault == NULL) {
        return g_strdup(is_number ? _("The other facts do not allow this.")
                                  : _("The letters contradict each other here."));
    }
    g_autofree char *sentence = prose_to_text(_(condition->fault));
    if (!fault_is_not_closing(condition->fault) || !trail->model->premises.on_a_line) {
        return g_steal_pointer(&sentence);
    }
    g_autofree char *speed = trail_dup_text(trail, condition->expanded, MEASURE_SPEED);
    const Episode *episode = &trail->model->episodes[condition->blame.fact.stage];
    g_autofree char *name =
        model_dup_name(trail->model, episode->bodies[0][0]->members, IN_SENTENCE);
    g_autofree char *more =
        episode->counts[0] > 1 && !(episode->traits & HAS(NORMAL))
            ? g_strdup_printf(_("With %s on the left, or below, the closing speed is %s."), name,
                              speed)
            : g_strdup_printf(_("The closing speed is %s."), speed);
    return prose_dup_joined(sentence, more);
}

static char *dup_misfit(const Trail *trail, const Equation *equation)
{
    const char *law = _(topic_get(equation->topic)->title);
    if (equation->topic == TOPIC_RELATION ||
        !expr_is_number(trail_evaluate(trail, equation->expanded))) {
        /* Translators: %s is a law, such as "Momentum is conserved". */
        return equation->topic == TOPIC_RELATION
                   ? g_strdup(_("The letters contradict each other here."))
                   : g_strdup_printf(_("The letters contradict each other, since they break “%s”."),
                                     law);
    }
    const bool is_momentum = equation->topic >= TOPIC_MOMENTUM && equation->topic <= TOPIC_EXPLODE;
    g_autofree char *left =
        trail_dup_text(trail, equation->left, is_momentum ? MEASURE_MOMENTUM : MEASURE_PLAIN);
    g_autofree char *right =
        trail_dup_text(trail, equation->right, is_momentum ? MEASURE_MOMENTUM : MEASURE_PLAIN);
    return is_momentum
               ? g_strdup_printf(
                     _("The facts break the law of momentum. It is %s before, and %s after."), left,
                     right)
               : g_strdup_printf(
                     _("The facts break “%s”. One side of it comes to %s, and the other to %s."),
                     law, left, right);
}

/* The cell that has no value, even before any is found. */
static Blame find_undefined_cell(const Trail *trail, Blame fallback)
{
    FOR_EACH_IN (variable, model_list(trail->model, AS_GIVEN)) {
        const Variable *own = model_get(trail->model, variable);
        if (own->leaf.is_angle
                ? turn_from_formula(trail->algebra, own->expanded, trail->values).cosine == NULL
                : trail_evaluate(trail, own->value) == NULL) {
            return (Blame){.fact = own->fact};
        }
    }
    return fallback;
}

void refuse_as_too_hard(const Search *search, const Blame *blame, GError **error)
{
    givens_refuse(search->model->givens->problem, blame, PROBLEM_ERROR_TOO_HARD,
                  _("The algebra is more than Carom can do. Give numbers for some of the letters, "
                    "or work the stages apart."),
                  error);
}

void refuse_dead_end(const Search *search, Blame *blame, GError **error)
{
    const DeadEnd *end = &search->dead_end;
    g_autofree char *message = NULL;
    ProblemError code = PROBLEM_ERROR_IMPOSSIBLE;
    *blame = end->condition != NULL  ? end->condition->blame
             : end->equation != NULL ? end->equation->blame
                                     : (Blame){0};
    g_assert(end->kind != DEAD_END_CONDITION || end->condition != NULL);
    g_assert((end->kind != DEAD_END_MISFIT && end->kind != DEAD_END_NO_ROOT) ||
             end->equation != NULL);
    if (end->kind == DEAD_END_CONDITION) {
        message = dup_failed_condition(end->trail, end->condition);
    } else if (end->kind == DEAD_END_MISFIT &&
               set_count(trail_list_missing(end->trail, end->equation->expanded)) == 0) {
        message = dup_misfit(end->trail, end->equation);
        code = end->trail->model->givens->letter_count == 0 ? PROBLEM_ERROR_BROKEN_LAW : code;
    } else if (end->kind == DEAD_END_NO_ROOT || end->kind == DEAD_END_MISFIT) {
        message = g_strdup_printf(_("No value fits these facts and “%s” together."),
                                  _(topic_get(end->equation->topic)->title));
    } else if (end->kind == DEAD_END_UNDEFINED) {
        *blame = find_undefined_cell(end->trail, *blame);
        code = PROBLEM_ERROR_UNREADABLE;
        message = g_strdup(
            _("This has no value. It divides by zero, takes the root of a negative number, or "
              "takes a part of an unknown angle."));
    } else {
        *blame = end->trail != NULL && end->trail->depth == 0
                     ? find_undefined_cell(end->trail, *blame)
                     : *blame;
        refuse_as_too_hard(search, blame, error);
        return;
    }
    givens_refuse(search->model->givens->problem, blame, code, message, error);
}

/* A letter is simply not fixed if nothing narrows it, and nothing that was asked is found in it. */
static bool is_idle(const Trail *trail, int letter)
{
    const Model *model = trail->model;
    FOR_EACH_IN (asked, model->asked) {
        const Set variables = expr_get_variables(trail->values[asked]);
        if (set_has(&variables, letter)) {
            return false;
        }
    }
    const Set domain = trail_list_domain(trail, letter),
              tests = trail_list_tests(trail, letter, false);
    FOR_EACH_IN (test, set_without(tests, domain)) {
        const Condition *condition = trail_get_condition(trail, test);
        const bool is_typed = condition->fault == NULL && condition->use == USE_MUST;
        if (is_typed ||
            (fault_is_not_closing(condition->fault) && condition->blame.fact.stage > 1)) {
            return false;
        }
    }
    const LetterRange own = range_find(trail, letter, domain, trail->point),
                      all = range_find(trail, letter, tests, trail->point);
    return own.count == 1 && all.count == 1 && own.spans->ends[1].at == all.spans->ends[1].at &&
           (own.spans->ends[0].at == all.spans->ends[0].at || all.spans->ends[0].at == 0);
}

bool refuse_if_open(const Search *search, const Trail *trail, GError **error)
{
    bool is_open = set_meets(search->required, trail->unknown) || !trail_has_answer(search, trail);
    FOR_EACH_IN (letter, trail->freed) {
        is_open |= set_has(&search->required, letter) && is_idle(trail, letter);
    }
    if (!is_open) {
        return false;
    }
    const int enough = set_count(trail->freed) == 0 ? search_suggest(search, trail) : NO_VARIABLE;
    g_autofree char *label = enough != NO_VARIABLE
                                 ? problem_dup_fact_label(search->model->givens->problem,
                                                          model_get(search->model, enough)->fact)
                                 : NULL;
    if (label != NULL) {
        g_set_error(error, PROBLEM_ERROR, PROBLEM_ERROR_TOO_FEW,
                    _("There are too few facts. This one would be enough: %s."), label);
    } else {
        g_set_error_literal(
            error, PROBLEM_ERROR, PROBLEM_ERROR_TOO_FEW,
            _("There are too few facts. Give more of the masses, velocities and other facts."));
    }
    return true;
}
