#include "problem/old/deduce.h"

#include <math.h>

/* A result with more rounding noise than this share is sought again by other laws, and one of
 * those is taken if it is this much better. So the impulse on a moon comes from the stone. */
#define NOISY 1e-11
#define BETTER 1e-3

enum { MAX_TRAILS = 32 };

Link link_new(Model *model, const Equation *equation, size_t form, const Values *values)
{
    Link link = {equation, term_prune(model->pool, equation->left, values),
                 term_prune(model->pool, equation->forms[form], values), .variable = NO_VARIABLE};
    link.unknowns =
        (term_get_variables(link.left) | term_get_variables(link.right)) & ~values->known;
    return link;
}

const Term *link_get_difference(Pool *pool, const Link *link)
{
    const Term *left = link->left, *right = link->right;
    if (right != NULL && right->kind == FORMULA_NEGATION) {
        left = term_join(pool, FORMULA_NEGATION, left, NULL);
        right = right->left;
    }
    if (right != NULL && right->kind == FORMULA_QUOTIENT &&
        (right->right->variables & link->unknowns) != 0) {
        left = term_join(pool, FORMULA_PRODUCT, left, right->right);
        right = right->left;
    }
    return term_join(pool, FORMULA_DIFFERENCE, left, right);
}

/* −c₀/c, where c is the coefficient of the variable's power, written with a positive divisor. */
static bool divide_through(Pool *pool, const Term *difference, int variable, int power,
                           const Values *values, const Term **formula)
{
    const Term *divisor = term_get_coefficient(pool, difference, variable, power);
    const Term *rest = term_get_coefficient(pool, difference, variable, 0);
    if ((term_get_variables(divisor) & ~values->known) != 0) {
        return false;
    }
    const double value = term_get_value(divisor, values);
    const Term **negated = value < 0 ? &divisor : &rest;
    *negated = term_join(pool, FORMULA_NEGATION, *negated, NULL);
    *formula = term_join(pool, FORMULA_QUOTIENT, rest, divisor);
    return value != 0;
}

bool link_rearrange(Pool *pool, const Link *link, int variable, const Values *values,
                    const Term **formula)
{
    if (link->left != NULL && link->left->variable == variable &&
        (term_get_variables(link->right) & variable_set(variable)) == 0) {
        *formula = link->right;
        return true;
    }
    const Term *difference = link_get_difference(pool, link);
    return !(link->equation->rule->use & USE_FORWARDS) &&
           term_get_degree(difference, variable) == 1 &&
           divide_through(pool, difference, variable, 1, values, formula);
}

const Deduction *trail_find(const Trail *trail, int variable)
{
    for (size_t i = 0; i < trail->count; i++) {
        if (trail->deductions[i].link.variable == variable) {
            return &trail->deductions[i];
        }
    }
    return NULL;
}

double old_trail_measure(Model *model, const Trail *trail, const char *source, Slot slot)
{
    const Term *term = term_prune(model->pool, model_parse(model, source, slot), &trail->values);
    return trail_knows(trail, term_get_variables(term)) ? term_get_value(term, &trail->values)
                                                        : NAN;
}

double trail_get_normal(Model *model, const Trail *trail)
{
    if (model->reading.on_a_line) {
        return model->reading.side > 0 ? 0 : 180;
    }
    return old_trail_measure(model, trail, "θ", (Slot){0});
}

/* What one equation says of its only unknown. */
typedef struct {
    int count; /* of real roots */
    Deduction roots[2];
} Roots;

static bool has_no_direction(const Term *term, const Values *values)
{
    if (term == NULL || term->kind != FORMULA_ATAN2) {
        return term != NULL &&
               (has_no_direction(term->left, values) || has_no_direction(term->right, values));
    }
    return term_get_value(term->left, values) == 0 && term_get_value(term->right, values) == 0;
}

/* Nobody writes the root of a square. */
static const Term *join_root(Pool *pool, const Term *square, const Values *values)
{
    if (square->kind != FORMULA_SQUARE) {
        return term_join(pool, FORMULA_ROOT, square, NULL);
    }
    return term_get_value(square->left, values) > 0
               ? square->left
               : term_join(pool, FORMULA_NEGATION, square->left, NULL);
}

static bool take_square_root(Model *model, Deduction found, const Values *values, Roots *roots)
{
    const int variable = found.link.variable, sign = model->sign[variable];
    const Term *difference = link_get_difference(model->pool, &found.link), *square = NULL;
    if (term_get_degree(difference, variable) != 2 ||
        term_get_coefficient(model->pool, difference, variable, 1) != NULL ||
        !divide_through(model->pool, difference, variable, 2, values, &square)) {
        return false;
    }
    const double value = term_get_value(square, values);
    const Term *root = value > 0 ? join_root(model->pool, square, values) : NULL;
    const Term *opposite = term_join(model->pool, FORMULA_NEGATION, root, NULL);
    *roots = (Roots){value < 0 ? 0 : value > 0 && sign == 0 ? 2 : 1, {found, found}};
    roots->roots[0].formula = sign < 0 ? opposite : root;
    roots->roots[1].formula = opposite;
    return true;
}

/* Two forms are two roots. More are the ways to write an angle, of which one is 0° to 180°. */
static bool solve_alone(Model *model, const Equation *equation, const Values *values, Roots *roots)
{
    *roots = (Roots){0};
    for (size_t form = 0; form < equation->form_count && roots->count < 2; form++) {
        Deduction found = {link_new(model, equation, form, values),
                           .needs = equation->variables & values->known};
        found.link.variable = variable_set_get_only(found.link.unknowns);
        if (found.link.variable == NO_VARIABLE) {
            return false;
        }
        if (!link_rearrange(model->pool, &found.link, found.link.variable, values,
                            &found.formula)) {
            return take_square_root(model, found, values, roots);
        }
        if (has_no_direction(found.formula, values)) {
            return false;
        }
        if (equation->form_count <= 2) {
            roots->roots[roots->count++] = found;
        } else if (fabs(term_get_value(found.formula, values) - 90) <= 90 + 1e-9) {
            *roots = (Roots){1, {found}};
            break;
        }
    }
    return roots->count > 0;
}

static void prefer_precise(Model *model, const Values *values, Deduction *best)
{
    Scalar result = term_evaluate(best->formula, values).part[0];
    if (result.value == 0 && model->quantities[best->link.variable].id.kind == QUANTITY_IMPULSE) {
        result.noise = INFINITY; /* a change too small to show in one ball may show in the other */
    }
    for (guint i = 0; i < model->equations->len && result.noise > NOISY * fabs(result.value); i++) {
        const Equation *equation = &g_array_index(model->equations, Equation, i);
        Roots roots;
        if ((equation->variables & variable_set(best->link.variable)) != 0 &&
            solve_alone(model, equation, values, &roots) && roots.count == 1 &&
            roots.roots[0].link.variable == best->link.variable) {
            const Scalar other = term_evaluate(roots.roots[0].formula, values).part[0];
            if (other.value != 0 && other.noise < BETTER * result.noise &&
                fabs(other.value - result.value) <= 4 * result.noise) {
                *best = roots.roots[0];
                result = other;
            }
        }
    }
}

/* An equation with one root comes before any that has two, or none. Of those, the plainest is that
 * of a speed. */
static bool find_single(Model *model, const Values *values, bool use_all, Roots *roots)
{
    bool found = false;
    for (guint i = 0; i < model->equations->len; i++) {
        const Equation *equation = &g_array_index(model->equations, Equation, i);
        Roots own;
        if ((equation->variables & ~values->known) == 0 ||
            (!use_all && (equation->rule->use & USE_LAST)) ||
            !solve_alone(model, equation, values, &own)) {
            continue;
        }
        if (own.count == 1) {
            prefer_precise(model, values, &own.roots[0]);
            *roots = own;
            return true;
        }
        if (!found || (equation->rule->topic == TOPIC_SPEED &&
                       roots->roots[0].link.equation->rule->topic != TOPIC_SPEED)) {
            *roots = own;
        }
        found = true;
    }
    return found;
}

/* The roots of x² + bx + c = 0, the greater first. One that would lose its digits to cancellation
 * is written as c over the other. */
static int solve_quadratic(Pool *pool, const Amount coefficients[3], const Term *roots[2])
{
    const Term *b = term_number(pool, coefficients[1], false), *two = term_constant(pool, 2);
    const Term *c = term_number(pool, coefficients[0], false);
    const Term *minus_b = term_join(pool, FORMULA_NEGATION, b, NULL);
    const bool b_negative = coefficients[1].part[0].value < 0;
    if (c == NULL) {
        roots[b_negative] = NULL;
        roots[!b_negative] = minus_b;
        return b != NULL ? 2 : 1;
    }
    const Term *discriminant =
        b == NULL ? term_join(pool, FORMULA_NEGATION, c, NULL)
                  : term_join(pool, FORMULA_DIFFERENCE, term_join(pool, FORMULA_SQUARE, b, NULL),
                              term_join(pool, FORMULA_PRODUCT, term_constant(pool, 4), c));
    const double value = term_get_value(discriminant, NULL);
    const Term *root = value > 0 ? term_join(pool, FORMULA_ROOT, discriminant, NULL) : NULL;
    const Term *sums[] = {term_join(pool, FORMULA_SUM, minus_b, root),
                          term_join(pool, FORMULA_DIFFERENCE, minus_b, root)};
    for (int i = 0; i < 2; i++) {
        roots[i] = b == NULL ? sums[i] : term_join(pool, FORMULA_QUOTIENT, sums[i], two);
    }
    if (fabs(coefficients[0].part[0].value) < 1e-4 * value) {
        roots[b_negative] = term_join(pool, FORMULA_QUOTIENT,
                                      term_join(pool, FORMULA_PRODUCT, two, c), sums[!b_negative]);
    }
    return value > 0 ? 2 : value == 0;
}

static bool find_together(Model *model, const Values *values, bool use_all, Roots *roots)
{
    Pool *pool = model->pool;
    const Elimination *elimination = eliminate(model, values, use_all);
    if (elimination == NULL) {
        return false;
    }
    Deduction found = {elimination->links[elimination->count - 1], .elimination = elimination};
    found.link.variable = elimination->variable;
    for (size_t i = 0; i < elimination->count; i++) {
        found.needs |= elimination->links[i].equation->variables & values->known;
    }
    const Amount *coefficients = elimination->coefficients;
    const Term *formulas[2] = {NULL};
    *roots = (Roots){1, {found, found}};
    if (amount_is_zero(coefficients[2])) {
        const Term *constant = term_number(pool, coefficients[0], false);
        formulas[0] =
            term_join(pool, FORMULA_QUOTIENT, term_join(pool, FORMULA_NEGATION, constant, NULL),
                      term_number(pool, coefficients[1], false));
    } else {
        roots->count = solve_quadratic(pool, coefficients, formulas);
    }
    roots->roots[0].formula = formulas[0];
    roots->roots[1].formula = formulas[1];
    return true;
}

static void record(Trail *trail, Deduction deduction)
{
    trail->values.of[deduction.link.variable] = term_evaluate(deduction.formula, &trail->values);
    trail->values.known |= variable_set(deduction.link.variable);
    trail->deductions[trail->count++] = deduction;
}

static void take_root(Model *model, Trail *trail, const Roots *roots, int index)
{
    Deduction taken = roots->roots[index];
    taken.has_other = roots->count == 2;
    taken.other = roots->roots[1 - index].formula;
    record(trail, taken);

    const Elimination *elimination = taken.elimination;
    for (size_t i = 0; elimination != NULL && i + 1 < elimination->count; i++) {
        Deduction back = {.link = elimination->links[i], .elimination = elimination};
        back.needs = back.link.equation->variables & trail->values.known;
        if (link_rearrange(model->pool, &back.link, back.link.variable, &trail->values,
                           &back.formula)) {
            const Deduction plain = back;
            prefer_precise(model, &trail->values, &back);
            record(trail, back.link.equation == plain.link.equation ? plain : back);
        }
    }
}

static void follow(Model *model, Trail *trail, GPtrArray *trails)
{
    const Values *values = &trail->values;
    Roots roots;
    while (find_single(model, values, false, &roots) ||
           find_together(model, values, false, &roots) ||
           find_single(model, values, true, &roots) || find_together(model, values, true, &roots)) {
        if (roots.count == 0) {
            trail->rootless = roots.roots[0].link.equation;
            return;
        }
        if (roots.count == 2 && trails->len < MAX_TRAILS) {
            Trail *other = g_memdup2(trail, sizeof *trail);
            take_root(model, other, &roots, 1);
            g_ptr_array_add(trails, other);
        }
        take_root(model, trail, &roots, 0);
    }
}

GPtrArray *deduce(Model *model)
{
    GPtrArray *trails = g_ptr_array_new_with_free_func(g_free);
    Trail *first = g_new0(Trail, 1);
    first->values = model->given;
    g_ptr_array_add(trails, first);
    for (guint i = 0; i < trails->len; i++) {
        follow(model, g_ptr_array_index(trails, i), trails);
    }
    return trails;
}
