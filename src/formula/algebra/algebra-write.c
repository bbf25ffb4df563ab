/* From an expression to the formula that a teacher would write for it. */
#include "formula/algebra/algebra-private.h"
#include "formula/tree/formula-rewrite.h"

#include <math.h>

/* A whole number is written out up to this many bits, and beyond them there are decimals. */
enum { MOST_WRITTEN_BITS = 20 };

/* Either may be NULL, for 1. */
static Formula *times(Formula *a, Formula *b)
{
    return a == NULL ? b : b == NULL ? a : formula_join(FORMULA_PRODUCT, a, b);
}

static Formula *raised(Formula *base, slong power)
{
    return power == 1   ? base
           : power == 2 ? formula_join(FORMULA_SQUARE, base, NULL)
                        : formula_join(FORMULA_POWER, base, formula_new_number((double)power));
}

static Formula *new_decimal(double value)
{
    return formula_new_leaf(FORMULA_QUANTITY,
                            (Quantity){.amount = amount_given(amount_scalar(value, 0))});
}

static bool is_unwieldy(const Expr *a)
{
    return a->trusted != EXACT || llabs(fmpz_mpoly_max_bits(a->above)) > MOST_WRITTEN_BITS ||
           llabs(fmpz_mpoly_max_bits(a->below)) > MOST_WRITTEN_BITS;
}

/* The size of a fraction that is whole or unwieldy; NULL for 1. */
static Formula *write_size(const Expr *number)
{
    const double size = fabs(expr_evaluate(number, NULL));
    return size == 1                               ? NULL
           : number == NULL || is_unwieldy(number) ? new_decimal(size)
                                                   : formula_new_number(size);
}

static Formula *write_angle(const Symbol *symbol)
{
    Quantity leaf = {.is_angle = true};
    if (symbol->leaf != NULL) {
        leaf = *symbol->leaf;
        leaf.symbol = maths_copy(leaf.symbol);
    } else {
        leaf.amount = amount_given(amount_scalar(expr_evaluate(symbol->degrees, NULL), 0));
    }
    return formula_new_leaf(FORMULA_QUANTITY, leaf);
}

/* Letters come first, then all the roots as one, and then sines and cosines. */
typedef struct {
    Formula *letters, *functions;
    const Expr *radicand;
} Product;

static void add_power(Product *product, const Algebra *algebra, int variable, slong power)
{
    const Symbol *symbol = &algebra->symbols[variable];
    if (symbol->radicand != NULL) {
        product->radicand = product->radicand != NULL
                                ? expr_multiply(product->radicand, symbol->radicand)
                                : symbol->radicand;
    } else if (symbol->is_cosine || symbol->is_sine) {
        Formula *ratio = formula_join(symbol->is_sine ? FORMULA_SINE : FORMULA_COSINE,
                                      write_angle(symbol), NULL);
        product->functions = times(product->functions, raised(ratio, power));
    } else {
        product->letters = times(product->letters, raised(write_angle(symbol), power));
    }
}

/* Puts a product's factors one by one after `start`, so that none is bracketed. */
static Formula *append(Formula *start, Formula *factors)
{
    if (start == NULL || factors == NULL || factors->kind != FORMULA_PRODUCT) {
        return times(start, factors);
    }
    factors->left = append(start, factors->left);
    return factors;
}

/* A surd is part of the number, as in 2√3u, but a root of letters follows the other letters. */
static Formula *close_product(Formula *number, Product product, Formula *sums)
{
    Formula *root = product.radicand != NULL
                        ? formula_join(FORMULA_ROOT, expr_to_formula(product.radicand), NULL)
                        : NULL;
    if (expr_is_number(product.radicand)) {
        number = times(number, g_steal_pointer(&root));
    }
    return append(times(append(append(number, product.letters), sums), root), product.functions);
}

static Formula *write_term(const Expr *a, slong index, const Expr *scale)
{
    Algebra *algebra = a->algebra;
    Product product = {0};
    FOR_EACH_IN (variable, a->used) {
        const slong power =
            fmpz_mpoly_get_term_var_exp_si(a->above, index, variable, algebra->ring);
        if (power > 0) {
            add_power(&product, algebra, variable, power);
        }
    }
    Expr *number = expr_begin(algebra, a->trusted);
    fmpz_mpoly_set_fmpz(number->above, a->above->coeffs + index, algebra->ring);
    const Expr *size = expr_divide(expr_finish(number), scale);
    Formula *written = write_size(size);
    if (written != NULL && is_unwieldy(a)) {
        formula_free(written);
        written = new_decimal(fabs(expr_evaluate(size, NULL)));
    }
    Formula *term = close_product(written, product, NULL);
    return term != NULL ? term : formula_new_number(1);
}

static slong count_negative_terms(const Expr *a)
{
    slong count = 0;
    for (slong i = 0; i < a->above->length; i++) {
        count += fmpz_sgn(a->above->coeffs + i) < 0;
    }
    return count;
}

/* Whether its last term is a number that reads better first: 1 + e and 3 − k, but 9e + 2. */
static bool starts_with_number(const Expr *a)
{
    const slong last = a->above->length - 1;
    bool is_number = true;
    FOR_EACH_IN (variable, a->used) {
        is_number &=
            fmpz_mpoly_get_term_var_exp_si(a->above, last, variable, a->algebra->ring) == 0;
    }
    return is_number && fmpz_sgn(a->above->coeffs + last) > 0 &&
           ((last == 1 && fmpz_is_one(a->above->coeffs + last)) || fmpz_sgn(a->above->coeffs) < 0 ||
            expr_is_number(a));
}

static bool is_worth_gathering(const Expr *a, int variable, const Expr *lead)
{
    enum { LEAST_TERMS = 4, MOST_TERMS = 8, LEAST_LETTERS = 4 };
    const Symbol *symbol = &a->algebra->symbols[variable];
    const slong terms = a->above->length;
    return lead != NULL && lead->above->length > 1 && lead->above->length < terms &&
           (symbol->is_cosine || symbol->is_sine ||
            (terms >= LEAST_TERMS && terms <= MOST_TERMS && set_count(a->used) >= LEAST_LETTERS &&
             expr_factor(lead).count > 1));
}

/* The terms with one letter or ratio, taken together, as in (1 − e)²cos²θ + 4sin²θ; or NULL. */
static Formula *write_gathered(const Expr *a)
{
    FOR_EACH_IN (variable, a->used) {
        const int degree = expr_get_degree(a, variable);
        const Expr *lead = expr_get_coefficient(a, variable, degree);
        if (is_worth_gathering(a, variable, lead)) {
            const Expr *part =
                expr_multiply(lead, expr_power(expr_variable(a->algebra, variable), degree));
            Formula *own = expr_to_formula(part), *rest = expr_to_formula(expr_subtract(a, part));
            const bool goes_last = own->kind == FORMULA_NEGATION || rest->kind == FORMULA_SUM ||
                                   rest->kind == FORMULA_DIFFERENCE;
            return formula_simplify(
                formula_join(FORMULA_SUM, goes_last ? rest : own, goes_last ? own : rest));
        }
    }
    return NULL;
}

static Formula *write_sum(const Expr *a, const Expr *scale)
{
    Formula *grouped = is_unwieldy(a) || a->above->length < 3 ? NULL : write_gathered(a);
    if (grouped != NULL) {
        return grouped;
    }
    const bool ascends = starts_with_number(a);
    const slong last = a->above->length - 1;
    slong first = ascends ? last : 0;
    while (first + 1 < a->above->length && fmpz_sgn(a->above->coeffs + first) < 0) {
        first++;
    }
    Formula *sum = write_term(a, first, scale);
    for (slong place = 0; place <= last; place++) {
        const slong i = ascends && !expr_is_number(a) ? last - place : place;
        if (i != first) {
            sum =
                formula_join(fmpz_sgn(a->above->coeffs + i) < 0 ? FORMULA_DIFFERENCE : FORMULA_SUM,
                             sum, write_term(a, i, scale));
        }
    }
    return sum;
}

/* (1 − e)(1 + e) is 1 − e². */
static void merge_twins(Factors *factors)
{
    for (Factor *a = factors->list; a < factors->list + factors->count; a++) {
        for (Factor *b = a + 1; b < factors->list + factors->count; b++) {
            if (a->power == b->power && expr_count_terms(a->base) == 2 &&
                expr_count_terms(b->base) == 2) {
                const Expr *product = expr_multiply(a->base, b->base);
                if (expr_count_terms(product) == 2) {
                    a->base = product;
                    *b = factors->list[--factors->count];
                }
            }
        }
    }
}

static void turn_round(Factors *factors, Factor *factor)
{
    factor->base = expr_negate(factor->base);
    factors->number = factor->power % 2 != 0 ? expr_negate(factors->number) : factors->number;
}

/* Each sum is written so that it is positive, where that is known, and else so that the whole has
 * no minus sign before it. */
static void choose_signs(Factors *factors)
{
    Factor *open = NULL;
    for (Factor *factor = factors->list; factor < factors->list + factors->count; factor++) {
        const int terms = expr_count_terms(factor->base);
        const int sign = terms > 1 ? expr_prove_sign(factor->base) : 1;
        const slong negative = count_negative_terms(factor->base);
        open = sign == 0 && negative % terms != 0 && factor->power == 1 ? factor : open;
        if (sign < 0 || (sign == 0 && 2 * negative > terms)) {
            turn_round(factors, factor);
        }
    }
    if (open != NULL && expr_prove_sign(factors->number) < 0) {
        turn_round(factors, open);
    }
}

/* Takes sin θ over cos θ out of the factors, as tan θ. */
static Formula *take_tangents(Factors *factors, const Algebra *algebra)
{
    Formula *tangents = NULL;
    for (Factor *a = factors->list; a < factors->list + factors->count; a++) {
        for (Factor *b = factors->list; b < factors->list + factors->count; b++) {
            const int sine = set_next(a->base->used, 0);
            if (a->power > 0 && a->power == -b->power && expr_count_terms(a->base) == 1 &&
                expr_count_terms(b->base) == 1 && algebra->symbols[sine].is_sine &&
                set_has(&b->base->used, sine - 1)) {
                Formula *angle = write_angle(&algebra->symbols[sine]);
                tangents =
                    times(tangents, raised(formula_join(FORMULA_TANGENT, angle, NULL), a->power));
                a->power = b->power = 0;
            }
        }
    }
    return tangents;
}

/* Takes all the roots above the bar as one, so that √(2gh)/g can become √(2h/g). */
static const Expr *take_roots(Factors *factors, const Algebra *algebra)
{
    Product roots = {0};
    for (Factor *factor = factors->list; factor < factors->list + factors->count; factor++) {
        const int variable = set_next(factor->base->used, 0);
        if (factor->power > 0 && expr_count_terms(factor->base) == 1 &&
            algebra->symbols[variable].radicand != NULL) {
            add_power(&roots, algebra, variable, factor->power);
            factor->power = 0;
        }
    }
    for (Factor *factor = factors->list; factor < factors->list + factors->count; factor++) {
        const Expr *rest = factor->power == -1 && roots.radicand != NULL
                               ? expr_divide(roots.radicand, factor->base)
                               : NULL;
        if (rest != NULL && !expr_is_number(factor->base) && expr_prove_sign(factor->base) > 0 &&
            expr_is_zero(expr_subtract(expr_get_below(rest), expr_get_below(roots.radicand)))) {
            roots.radicand = expr_divide(rest, factor->base);
            factor->power = 0;
        }
    }
    return roots.radicand;
}

static Formula *write_factors(Factors factors, Algebra *algebra)
{
    Product products[2] = {{.functions = take_tangents(&factors, algebra)}};
    products[0].radicand = take_roots(&factors, algebra);
    Formula *sums[2] = {NULL};
    for (const Factor *factor = factors.list; factor < factors.list + factors.count; factor++) {
        const Expr *base = factor->base, *scale = expr_integer(algebra, 1);
        const int side = factor->power < 0, power = abs(factor->power);
        if (expr_count_terms(base) == 1 && power > 0) {
            add_power(&products[side], algebra, set_next(base->used, 0), power);
        } else if (power > 0) {
            if (is_unwieldy(base)) {
                Expr *leading = expr_begin(algebra, base->trusted);
                fmpz_mpoly_set_fmpz(leading->above, base->above->coeffs, algebra->ring);
                fmpz_abs(leading->above->coeffs, leading->above->coeffs);
                scale = leading;
                factors.number = expr_multiply(factors.number, expr_power(scale, factor->power));
            }
            sums[side] = times(sums[side], raised(write_sum(base, scale), power));
        }
    }
    const Expr *number = factors.number;
    const bool is_decimal = number == NULL || is_unwieldy(number);
    Formula *above = close_product(write_size(is_decimal ? number : expr_get_above(number)),
                                   products[0], sums[0]);
    Formula *below =
        close_product(is_decimal ? NULL : write_size(expr_get_below(number)), products[1], sums[1]);
    above = above != NULL ? above : formula_new_number(1);
    Formula *size = below != NULL ? formula_join(FORMULA_QUOTIENT, above, below) : above;
    return expr_prove_sign(number) < 0 ? formula_join(FORMULA_NEGATION, size, NULL) : size;
}

Formula *expr_to_formula(const Expr *a)
{
    if (a == NULL || expr_is_zero(a) || (expr_is_number(a) && is_unwieldy(a))) {
        return expr_is_zero(a) ? formula_new_number(0) : new_decimal(expr_evaluate(a, NULL));
    }
    Factors factors = expr_factor(a);
    if (factors.number != NULL) {
        merge_twins(&factors);
        choose_signs(&factors);
    }
    for (int i = 0; i < factors.count; i++) {
        factors.count = factors.list[i].base != NULL ? factors.count : 0;
    }
    return write_factors(factors, a->algebra);
}

/* The inverse function of a ratio, which is the angle itself where the ratio is its function. */
static Formula *invert(FormulaKind inverse, FormulaKind function, const Expr *ratio)
{
    Formula *written = expr_to_formula(ratio);
    if (written->kind != function) {
        return formula_join(inverse, written, NULL);
    }
    Formula *angle = g_steal_pointer(&written->left);
    formula_free(written);
    return angle;
}

Formula *turn_to_formula(Turn turn, const double *point)
{
    const double x = expr_evaluate(turn.cosine, point), y = expr_evaluate(turn.sine, point);
    const double degrees = atan2(y, x) * 180 / G_PI;
    const Expr *slope = expr_tidy(expr_divide(turn.sine, turn.cosine));
    if (expr_is_number(turn.cosine) && expr_is_number(turn.sine)) {
        if (fabs(degrees - round(degrees)) < 1e-12 * fabs(degrees) || degrees == 0) {
            return formula_new_number(round(degrees));
        }
        if (slope == NULL || (is_unwieldy(slope) && expr_is_number(slope))) {
            return new_decimal(degrees);
        }
    }
    const bool by_cosine = slope == NULL || (expr_list_radicands(slope).count >
                                             expr_list_radicands(turn.cosine).count);
    if (by_cosine) {
        Formula *angle = invert(FORMULA_ARC_COSINE, FORMULA_COSINE, turn.cosine);
        return y < 0 ? formula_join(FORMULA_NEGATION, angle, NULL) : angle;
    }
    const bool falls = (x < 0) != (y < 0);
    Formula *acute =
        invert(FORMULA_ARC_TANGENT, FORMULA_TANGENT, falls ? expr_negate(slope) : slope);
    if (x < 0) {
        return y < 0 ? formula_join(FORMULA_DIFFERENCE, acute, formula_new_number(180))
                     : formula_join(FORMULA_DIFFERENCE, formula_new_number(180), acute);
    }
    return falls ? formula_join(FORMULA_NEGATION, acute, NULL) : acute;
}
