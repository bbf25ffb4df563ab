#include "problem/old/term.h"

#include <float.h>
#include <math.h>

int variable_set_get_only(VariableSet set)
{
    for (int variable = 0; variable < MAX_VARIABLES && (set & (set - 1)) == 0; variable++) {
        if (set == variable_set(variable)) {
            return variable;
        }
    }
    return NO_VARIABLE;
}

void *pool_keep(Pool *pool, void *memory)
{
    g_ptr_array_add(pool, memory);
    return memory;
}

static const Term *keep(Pool *pool, Term term)
{
    term.variables = variable_set(term.variable) | term_get_variables(term.left) |
                     term_get_variables(term.right);
    return pool_keep(pool, g_memdup2(&term, sizeof term));
}

static const Term *node(Pool *pool, FormulaKind kind, const Term *left, const Term *right)
{
    return keep(pool, (Term){kind, left, right, .variable = NO_VARIABLE});
}

const Term *term_variable(Pool *pool, int variable)
{
    return keep(pool, (Term){FORMULA_QUANTITY, .variable = variable});
}

static const Term *fixed_leaf(Pool *pool, FormulaKind kind, Quantity quantity)
{
    const Quantity *fixed = pool_keep(pool, g_memdup2(&quantity, sizeof quantity));
    return keep(pool, (Term){kind, .variable = NO_VARIABLE, .fixed = fixed});
}

const Term *term_constant(Pool *pool, double value)
{
    const Quantity quantity = {.amount = amount_given(amount_scalar(value, 0))};
    return value != 0 ? fixed_leaf(pool, FORMULA_CONSTANT, quantity) : NULL;
}

const Term *term_number(Pool *pool, Amount amount, bool is_angle)
{
    const bool negative = amount.part[0].value < 0;
    if (amount_is_zero(amount)) {
        return NULL;
    }
    /* The sign is kept outside the number, so that a sum reads x − 2, not x + (−2). */
    amount.part[0].value = fabs(amount.part[0].value);
    const Term *size =
        fixed_leaf(pool, FORMULA_QUANTITY, (Quantity){.amount = amount, .is_angle = is_angle});
    return negative ? node(pool, FORMULA_NEGATION, size, NULL) : size;
}

static bool is(const Term *term, FormulaKind kind)
{
    return term != NULL && term->kind == kind;
}

static bool is_one(const Term *term)
{
    return term->fixed != NULL && fabs(term->fixed->amount.part[0].value - 1) <= 4 * DBL_EPSILON;
}

static const Term *add(Pool *pool, const Term *a, const Term *b, bool subtract);

static bool starts_negative(const Term *term)
{
    return is(term, FORMULA_DIFFERENCE) ? starts_negative(term->left) : is(term, FORMULA_NEGATION);
}

static const Term *negate(Pool *pool, const Term *term)
{
    if (term == NULL || is(term, FORMULA_NEGATION)) {
        return term != NULL ? term->left : NULL;
    }
    if (is(term, FORMULA_DIFFERENCE)) {
        return starts_negative(term) ? add(pool, negate(pool, term->left), term->right, false)
                                     : add(pool, term->right, term->left, true);
    }
    if (is(term, FORMULA_PRODUCT) && is(term->right, FORMULA_DIFFERENCE)) {
        return node(pool, FORMULA_PRODUCT, term->left, negate(pool, term->right));
    }
    return node(pool, FORMULA_NEGATION, term, NULL);
}

static const Term *add(Pool *pool, const Term *a, const Term *b, bool subtract)
{
    if (a == NULL || b == NULL) {
        return b == NULL ? a : subtract ? negate(pool, b) : b;
    }
    if (is(b, FORMULA_NEGATION)) {
        return add(pool, a, b->left, !subtract);
    }
    if (is(b, FORMULA_SUM) || is(b, FORMULA_DIFFERENCE)) {
        return add(pool, add(pool, a, b->left, subtract), b->right,
                   subtract != is(b, FORMULA_DIFFERENCE));
    }
    if (is(a, FORMULA_NEGATION) && !subtract) {
        return add(pool, b, a->left, true);
    }
    return node(pool, subtract ? FORMULA_DIFFERENCE : FORMULA_SUM, a, b);
}

/* A product or a quotient. */
static const Term *scale(Pool *pool, FormulaKind kind, const Term *a, const Term *b)
{
    if (a == NULL || b == NULL) {
        return NULL;
    }
    if (is(a, FORMULA_NEGATION) && (kind == FORMULA_PRODUCT || a->left->variable == NO_VARIABLE)) {
        return negate(pool, scale(pool, kind, a->left, b));
    }
    if (is(b, FORMULA_NEGATION)) {
        return is(a, FORMULA_NEGATION) ? scale(pool, kind, a->left, b->left)
                                       : negate(pool, scale(pool, kind, a, b->left));
    }
    if (is_one(b)) {
        return a;
    }
    return kind == FORMULA_PRODUCT && is_one(a) ? b : node(pool, kind, a, b);
}

const Term *term_join(Pool *pool, FormulaKind kind, const Term *left, const Term *right)
{
    switch (kind) {
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return add(pool, left, right, kind == FORMULA_DIFFERENCE);
    case FORMULA_PRODUCT:
    case FORMULA_QUOTIENT:
        return scale(pool, kind, left, right);
    case FORMULA_NEGATION:
        return negate(pool, left);
    case FORMULA_SQUARE:
        left = is(left, FORMULA_NEGATION) ? left->left : left;
        return left != NULL ? node(pool, kind, left, NULL) : NULL;
    case FORMULA_COSINE:
        return left != NULL ? node(pool, kind, left, NULL) : term_constant(pool, 1);
    default:
        return left != NULL || right != NULL ? node(pool, kind, left, right) : NULL;
    }
}

static const Term *rebuild(Pool *pool, const Term *term, const Term *left, const Term *right)
{
    return left == term->left && right == term->right ? term
                                                      : term_join(pool, term->kind, left, right);
}

const Term *term_prune(Pool *pool, const Term *term, const Values *values)
{
    if ((term_get_variables(term) & values->known) == 0 || is(term, FORMULA_ATAN2)) {
        return term;
    }
    if (term->variable != NO_VARIABLE) {
        return amount_is_zero(values->of[term->variable]) ? NULL : term;
    }
    if ((is(term, FORMULA_SINE) || is(term, FORMULA_COSINE)) &&
        (term->variables & ~values->known) == 0) {
        const double angle = term_get_value(term->left, values);
        if (fmod(angle, 90) == 0) {
            const double value = round(term_get_value(term, values));
            const Term *size = term_constant(pool, fabs(value));
            return value < 0 ? negate(pool, size) : size;
        }
    }
    return rebuild(pool, term, term_prune(pool, term->left, values),
                   term_prune(pool, term->right, values));
}

const Term *term_substitute(Pool *pool, const Term *term, int variable, const Term *replacement)
{
    if ((term_get_variables(term) & variable_set(variable)) == 0) {
        return term;
    }
    return term->variable == variable
               ? replacement
               : rebuild(pool, term, term_substitute(pool, term->left, variable, replacement),
                         term_substitute(pool, term->right, variable, replacement));
}

int term_get_degree(const Term *term, int variable)
{
    if ((term_get_variables(term) & variable_set(variable)) == 0) {
        return 0;
    }
    const int left = term_get_degree(term->left, variable);
    const int right = term_get_degree(term->right, variable);
    switch (term->kind) {
    case FORMULA_QUANTITY:
        return 1;
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
    case FORMULA_NEGATION:
        return MAX(left, right);
    case FORMULA_PRODUCT:
        return MIN(left + right, NOT_POLYNOMIAL);
    case FORMULA_SQUARE:
        return MIN(2 * left, NOT_POLYNOMIAL);
    case FORMULA_QUOTIENT:
        return right == 0 ? left : NOT_POLYNOMIAL;
    default:
        return NOT_POLYNOMIAL;
    }
}

const Term *term_get_coefficient(Pool *pool, const Term *term, int variable, int power)
{
    if ((term_get_variables(term) & variable_set(variable)) == 0) {
        return power == 0 ? term : NULL;
    }
    if (term->variable == variable) {
        return power == 1 ? term_constant(pool, 1) : NULL;
    }
    if (is(term, FORMULA_PRODUCT) || is(term, FORMULA_SQUARE)) {
        const Term *other = is(term, FORMULA_SQUARE) ? term->left : term->right, *sum = NULL;
        for (int share = 0; share <= power; share++) {
            const Term *a = term_get_coefficient(pool, term->left, variable, share);
            const Term *b = term_get_coefficient(pool, other, variable, power - share);
            sum = add(pool, sum, scale(pool, FORMULA_PRODUCT, a, b), false);
        }
        return sum;
    }
    return term_join(pool, term->kind, term_get_coefficient(pool, term->left, variable, power),
                     is(term, FORMULA_QUOTIENT)
                         ? term->right
                         : term_get_coefficient(pool, term->right, variable, power));
}

const Term *term_polynomial(Pool *pool, const Amount coefficients[3], int variable, bool with_noise)
{
    const Term *x = term_variable(pool, variable), *sum = NULL;
    const Term *powers[] = {term_constant(pool, 1), x, node(pool, FORMULA_SQUARE, x, NULL)};
    for (int power = 2; power >= 0; power--) {
        const Amount amount = coefficients[power];
        const Term *number = with_noise && amount.part[0].noise > 0
                                 ? fixed_leaf(pool, FORMULA_QUANTITY, (Quantity){.amount = amount})
                                 : term_number(pool, amount, false);
        sum = add(pool, sum, scale(pool, FORMULA_PRODUCT, number, powers[power]), false);
    }
    return sum;
}

static Maths *spell_number(const Term *term, Style style)
{
    if (is(term, FORMULA_CONSTANT) && term->fixed->amount.part[0].value == 0.5) {
        return maths_leaf(MATHS_NUMBER, "½");
    }
    Maths *number = amount_to_maths(term->fixed->amount, style);
    return term->fixed->is_angle ? MATHS(MATHS_ROW, number, maths_leaf(MATHS_UPRIGHT, "°"))
                                 : number;
}

/* Without `quantities` it has no symbols, and can only be evaluated. */
Formula *term_to_formula(const Term *term, const Values *values, const Quantity *quantities,
                         Style style)
{
    const Quantity zero = {.amount = amount_given(amount_scalar(0, 0))};
    const Term nought = {FORMULA_CONSTANT, .variable = NO_VARIABLE, .fixed = &zero};
    term = term != NULL ? term : &nought;

    Formula *formula = g_new(Formula, 1);
    *formula = (Formula){.kind = term->kind};
    if (term->fixed != NULL) {
        formula->quantity = *term->fixed;
        formula->quantity.symbol = quantities != NULL ? spell_number(term, style) : NULL;
    } else if (term->variable != NO_VARIABLE) {
        if (quantities != NULL) {
            formula->quantity = quantities[term->variable];
            formula->quantity.symbol = maths_copy(formula->quantity.symbol);
        }
        formula->quantity.unknown = (values->known & term->variables) == 0;
        formula->quantity.amount =
            formula->quantity.unknown ? zero.amount : values->of[term->variable];
    } else {
        formula->left = term_to_formula(term->left, values, quantities, style);
        if (term->right != NULL || is(term, FORMULA_ATAN2)) {
            formula->right = term_to_formula(term->right, values, quantities, style);
        }
    }
    return formula;
}

Amount term_evaluate(const Term *term, const Values *values)
{
    Formula *formula = term_to_formula(term, values, NULL, DEFAULT_STYLE);
    Amount amount = formula_evaluate(formula);
    formula_free(formula);
    /* A formula of constants alone, such as the 1 before an unknown, is as exact as can be. */
    const bool is_constant = term == NULL || is(term, FORMULA_CONSTANT) ||
                             (is(term, FORMULA_NEGATION) && is(term->left, FORMULA_CONSTANT));
    amount.part[0].exact |= is_constant;
    return amount;
}

double term_get_value(const Term *term, const Values *values)
{
    return term_evaluate(term, values).part[0].value;
}
