#include "formula/tree/formula-rewrite.h"

Formula *formula_replace(const Formula *formula, Replacer replace, const void *context)
{
    Formula *result = formula != NULL ? replace(formula, context) : NULL;
    if (formula != NULL && result == NULL) {
        result = g_memdup2(formula, sizeof *formula);
        result->quantity.symbol = maths_copy(formula->quantity.symbol);
        result->left = formula_replace(formula->left, replace, context);
        result->right = formula_replace(formula->right, replace, context);
    }
    return result;
}

bool formula_is_vector(const Formula *formula)
{
    if (formula == NULL || formula->kind == FORMULA_DOT || formula->kind == FORMULA_LENGTH) {
        return false;
    }
    return formula->kind == FORMULA_PAIR || formula->quantity.amount.is_vector ||
           formula_is_vector(formula->left) || formula_is_vector(formula->right);
}

bool formula_has_unknown(const Formula *formula, const char *name)
{
    return formula != NULL &&
           ((formula->quantity.unknown &&
             (name == NULL || g_str_equal(formula->quantity.letter, name))) ||
            formula_has_unknown(formula->left, name) || formula_has_unknown(formula->right, name));
}

bool formula_is(const Formula *formula, double value)
{
    return formula != NULL && formula->kind == FORMULA_CONSTANT &&
           formula->quantity.amount.part[0].value == value;
}

/* Frees the formula but for that part of it. */
static Formula *keep(Formula *formula, Formula **part)
{
    Formula *kept = g_steal_pointer(part);
    formula_free(formula);
    return kept;
}

static Formula *swap(Formula *formula, FormulaKind kind)
{
    Formula *left = formula->left;
    formula->kind = kind;
    formula->left = formula->right;
    formula->right = left;
    return formula;
}

/* A difference is turned round, which needs no sign. */
static Formula *negate(Formula *formula)
{
    if (formula->kind == FORMULA_NEGATION) {
        return keep(formula, &formula->left);
    }
    if (formula->kind == FORMULA_DIFFERENCE) {
        return swap(formula, FORMULA_DIFFERENCE);
    }
    if (formula->kind == FORMULA_PRODUCT && formula->right->kind == FORMULA_DIFFERENCE) {
        formula->right = negate(formula->right);
        return formula;
    }
    return formula_is(formula, 0) ? formula : formula_join(FORMULA_NEGATION, formula, NULL);
}

static Formula *simplify_sum(Formula *sum, bool moves_signs)
{
    const bool subtracts = sum->kind == FORMULA_DIFFERENCE;
    if (formula_is(sum->right, 0)) {
        return keep(sum, &sum->left);
    }
    if (formula_is(sum->left, 0)) {
        Formula *right = keep(sum, &sum->right);
        return subtracts ? negate(right) : right;
    }
    if (moves_signs && sum->right->kind == FORMULA_NEGATION) {
        sum->right = negate(sum->right);
        sum->kind = subtracts ? FORMULA_SUM : FORMULA_DIFFERENCE;
    }
    return sum;
}

static Formula *simplify_product(Formula *product, bool moves_signs)
{
    g_assert(product->left != NULL && product->right != NULL);

    if (formula_is(product->left, 0) || formula_is(product->right, 1)) {
        return keep(product, &product->left);
    }
    if (product->kind == FORMULA_PRODUCT &&
        (formula_is(product->right, 0) || formula_is(product->left, 1))) {
        return keep(product, &product->right);
    }
    Formula **signed_part =
        product->left->kind == FORMULA_NEGATION ? &product->left : &product->right;
    if (moves_signs && (*signed_part)->kind == FORMULA_NEGATION) {
        *signed_part = negate(*signed_part);
        return negate(simplify_product(product, true));
    }
    return product;
}

static Formula *simplify(Formula *formula, bool moves_signs)
{
    if (formula == NULL) {
        return NULL;
    }
    formula->left = simplify(formula->left, moves_signs);
    formula->right = simplify(formula->right, moves_signs);
    switch (formula->kind) {
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE:
        return simplify_sum(formula, moves_signs);
    case FORMULA_PRODUCT:
    case FORMULA_QUOTIENT:
        return simplify_product(formula, moves_signs);
    case FORMULA_NEGATION:
        return negate(keep(formula, &formula->left));
    case FORMULA_SQUARE:
        formula->left = moves_signs && formula->left->kind == FORMULA_NEGATION
                            ? negate(formula->left)
                            : formula->left;
        return formula_is(formula->left, 0) ? keep(formula, &formula->left) : formula;
    default:
        return formula;
    }
}

Formula *formula_simplify(Formula *formula)
{
    return simplify(formula, true);
}

Formula *formula_prune(Formula *formula)
{
    return simplify(formula, false);
}

int formula_count_variable(const Formula *formula, int variable)
{
    return formula == NULL ? 0
                           : (formula->quantity.variable == variable) +
                                 formula_count_variable(formula->left, variable) +
                                 formula_count_variable(formula->right, variable);
}

static bool is_half(const Formula *formula)
{
    return formula_is(formula, 0.5) || (formula->kind == FORMULA_PRODUCT && is_half(formula->left));
}

static Formula *drop_half(const Formula *node, const void *unused)
{
    (void)unused;
    return formula_is(node, 0.5) ? formula_new_number(1) : NULL;
}

/* To divide by ½m is to double, and divide by m. A second divisor joins the first below the bar. */
static Formula *divide(Formula *above, const Formula *below)
{
    if (is_half(below) && !is_half(above)) {
        g_autoptr(Formula) rest = formula_simplify(formula_replace(below, drop_half, NULL));
        return divide(formula_join(FORMULA_PRODUCT, formula_new_number(2), above), rest);
    }
    if (above->kind == FORMULA_QUOTIENT) {
        above->right = formula_join(FORMULA_PRODUCT, above->right, formula_copy(below));
        return above;
    }
    return formula_join(FORMULA_QUOTIENT, above, formula_copy(below));
}

/* Undoes `side`'s last operation on `other`, which it takes over. */
static Formula *undo(const Formula *side, bool is_in_left, Formula *other)
{
    const Formula *rest = is_in_left ? side->right : side->left;
    switch (side->kind) {
    case FORMULA_SUM:
        return formula_join(FORMULA_DIFFERENCE, other, formula_copy(rest));
    case FORMULA_DIFFERENCE:
        return is_in_left ? formula_join(FORMULA_SUM, other, formula_copy(rest))
                          : formula_join(FORMULA_DIFFERENCE, formula_copy(rest), other);
    case FORMULA_PRODUCT:
        return divide(other, rest);
    case FORMULA_QUOTIENT:
        return is_in_left ? formula_join(FORMULA_PRODUCT, other, formula_copy(rest))
                          : formula_join(FORMULA_QUOTIENT, formula_copy(rest), other);
    case FORMULA_NEGATION:
        return formula_join(FORMULA_NEGATION, other, NULL);
    case FORMULA_SQUARE:
        return formula_join(FORMULA_ROOT, other, NULL);
    case FORMULA_COSINE:
    case FORMULA_TANGENT:
        return formula_join(side->kind == FORMULA_COSINE ? FORMULA_ARC_COSINE : FORMULA_ARC_TANGENT,
                            other, NULL);
    default:
        formula_free(other);
        return NULL;
    }
}

Formula *formula_rearrange(const Formula *left, const Formula *right, int variable,
                           bool is_negative)
{
    const bool is_on_left = formula_count_variable(left, variable) > 0;
    const Formula *side = is_on_left ? left : right;
    Formula *other = formula_copy(is_on_left ? right : left);
    while (other != NULL && side->quantity.variable != variable) {
        const bool is_in_left = formula_count_variable(side->left, variable) > 0;
        other = formula_simplify(undo(side, is_in_left, other));
        if (side->kind == FORMULA_SQUARE && is_negative) {
            other = formula_join(FORMULA_NEGATION, other, NULL);
        }
        side = is_in_left ? side->left : side->right;
    }
    return other;
}
