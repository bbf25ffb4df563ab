#include "problem/solver/search/trail.h"

const Expr *trail_evaluate(const Trail *trail, const Formula *formula)
{
    g_autoptr(Formula) expanded = model_expand(trail->model, formula);
    return expr_tidy(expr_from_formula(trail->algebra, expanded, trail->values));
}

const Expr *trail_get_value(const Trail *trail, int variable)
{
    g_autoptr(Formula) leaf = model_new_leaf(trail->model, variable);
    return trail_evaluate(trail, leaf);
}

Set trail_list_missing(const Trail *trail, const Formula *formula)
{
    Set missing = {0};
    FOR_EACH_IN (variable, formula_get_variables(formula)) {
        const Variable *own = model_get(trail->model, variable);
        if (own->expanded != NULL) {
            missing = set_join(missing, trail_list_missing(trail, own->expanded));
        } else if (set_has(&trail->unknown, variable) ||
                   (own->nature == AS_SIGN && trail->values[variable] == NULL)) {
            set_add(&missing, variable);
        }
    }
    return missing;
}

bool trail_knows(const Trail *trail, int variable)
{
    return variable != NO_VARIABLE &&
           set_count(trail_list_missing(trail, &(Formula){.quantity.variable = variable + 1})) == 0;
}

double trail_measure(const Trail *trail, const Formula *formula, const double *point)
{
    if (!formula->quantity.is_angle) {
        return expr_evaluate(trail_evaluate(trail, formula), point);
    }
    g_autoptr(Formula) expanded = model_expand(trail->model, formula);
    const Turn turn = turn_from_formula(trail->algebra, expanded, trail->values);
    return vec2_degrees(vec2(expr_evaluate(turn.cosine, point), expr_evaluate(turn.sine, point)));
}

Set trail_list_free_letters(const Trail *trail)
{
    Set letters = set_without(model_list(trail->model, AS_LETTER), trail->unknown);
    FOR_EACH_IN (letter, letters) {
        if (trail->values[letter] != NULL) {
            set_remove(&letters, letter);
        }
    }
    return letters;
}

/* What it would come to if nothing in it cancelled. */
static double measure_terms(const Trail *trail, const Formula *formula)
{
    switch (formula->kind) {
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return measure_terms(trail, formula->left) + measure_terms(trail, formula->right);
    case FORMULA_PRODUCT:
        return measure_terms(trail, formula->left) * measure_terms(trail, formula->right);
    case FORMULA_NEGATION:
        return measure_terms(trail, formula->left);
    default:
        return fabs(expr_evaluate(trail_evaluate(trail, formula), trail->point));
    }
}

double trail_find_misfit(const Trail *trail, const Equation *equation)
{
    const Formula *whole = equation->expanded;
    const double gap = fabs(expr_evaluate(trail_evaluate(trail, whole), trail->point));
    g_autoptr(Formula) left = model_expand(trail->model, equation->left);
    g_autoptr(Formula) right = model_expand(trail->model, equation->right);
    const bool has_scale =
        equation->scale != NULL && set_count(trail_list_missing(trail, equation->scale)) == 0;
    const double size = equation->left->kind == FORMULA_TANGENT
                            ? measure_terms(trail, whole)
                            : fmax(measure_terms(trail, left), measure_terms(trail, right));
    return gap == 0 ? 0 : gap / hypot(size, has_scale ? measure_terms(trail, equation->scale) : 0);
}

void trail_mark_roots(const Trail *trail, const Condition *fault)
{
    for (const Deduction *deduction = trail->last; deduction != NULL;
         deduction = deduction->earlier) {
        for (const Move *move = deduction->last; move != NULL; move = move->earlier) {
            if (move->choice != NULL) {
                move->choice->kept[move->chosen] |= fault == NULL;
                move->choice->faults[move->chosen] = fault;
            }
        }
    }
}
