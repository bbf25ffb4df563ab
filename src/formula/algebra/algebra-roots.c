/* Square roots, and the sines and cosines of given angles, as further variables. */
#include "formula/algebra/algebra-private.h"

#include <math.h>

enum { GREATEST_TRIED_PRIME = 997 };

static bool are_equal(const Expr *a, const Expr *b)
{
    return a != NULL && fmpz_mpoly_equal(a->above, b->above, a->algebra->ring) &&
           fmpz_mpoly_equal(a->below, b->below, a->algebra->ring);
}

static const Expr *approximate_root(const Expr *a)
{
    mpfr_t value;
    mpfr_init2(value, a->algebra->bits);
    expr_evaluate_finely(value, a, NULL);
    mpfr_sqrt(value, value, MPFR_RNDN);
    const Expr *root = expr_from_real(a->algebra, value, a->trusted);
    mpfr_clear(value);
    return root;
}

static const Expr *name_root(const Expr *radicand)
{
    if (radicand == NULL) {
        return NULL;
    }
    Algebra *algebra = radicand->algebra;
    FOR_EACH_IN (root, algebra->roots) {
        if (are_equal(algebra->symbols[root].radicand, radicand)) {
            return expr_variable(algebra, root);
        }
    }
    if (algebra->count == algebra->declared + MOST_ROOTS) {
        return expr_is_number(radicand) ? approximate_root(radicand) : algebra_give_up(algebra);
    }
    algebra->symbols[algebra->count] = (Symbol){DOMAIN_POSITIVE, .radicand = radicand};
    set_add(&algebra->roots, algebra->count);
    return expr_variable(algebra, algebra->count++);
}

static const Expr *from_whole(Algebra *algebra, const fmpz_t value)
{
    Expr *a = expr_begin(algebra, EXACT);
    fmpz_mpoly_set_fmpz(a->above, value, algebra->ring);
    return expr_finish(a);
}

/* Each prime has a root of its own, so that √2 √3 and √6 are the same expression. */
static const Expr *root_of_fraction(const Expr *a)
{
    Algebra *algebra = a->algebra;
    const Expr *root = expr_divide(expr_integer(algebra, 1), expr_get_below(a));
    fmpz_t rest;
    fmpz_init(rest);
    fmpz_mul(rest, a->above->coeffs, a->below->coeffs);
    for (long prime = 2; algebra->exactness != KEEP_FRACTIONS && prime <= GREATEST_TRIED_PRIME &&
                         !fmpz_is_square(rest);
         prime++) {
        for (; fmpz_divisible_si(rest, prime * prime);
             fmpz_divexact_si(rest, rest, prime * prime)) {
            root = expr_multiply(root, expr_integer(algebra, prime));
        }
        if (fmpz_divisible_si(rest, prime)) {
            fmpz_divexact_si(rest, rest, prime);
            root = expr_multiply(root, name_root(expr_integer(algebra, prime)));
        }
    }
    if (fmpz_is_square(rest)) {
        fmpz_sqrt(rest, rest);
        root = expr_multiply(root, from_whole(algebra, rest));
    } else {
        root = algebra->exactness == KEEP_COSINES
                   ? expr_multiply(root, name_root(from_whole(algebra, rest)))
                   : approximate_root(a);
    }
    fmpz_clear(rest);
    return root;
}

/* √(p + q√r) is √x + √y, if x and y = (p ± √(p² − q²r))/2 are fractions. */
static const Expr *unnest(const Expr *a)
{
    Algebra *algebra = a->algebra;
    double above = 0, below = 0;
    const Expr *plain = expr_get_coefficient(a, set_next(a->used, 0), 0);
    const Expr *surd = expr_subtract(a, plain);
    const Expr *gap = expr_subtract(expr_power(plain, 2), expr_power(surd, 2));
    if (!expr_get_fraction(plain, &above, &below) || !expr_get_fraction(gap, &above, &below) ||
        !(above > 0) || fmod(sqrt(above), 1) != 0 || fmod(sqrt(below), 1) != 0) {
        return NULL;
    }
    const Expr *two = expr_integer(algebra, 2), *root = expr_root(gap, false);
    const Expr *x = expr_root(expr_divide(expr_add(plain, root), two), false);
    const Expr *y = expr_root(expr_divide(expr_subtract(plain, root), two), false);
    return expr_prove_sign(surd) > 0 ? expr_add(x, y) : expr_subtract(x, y);
}

static const Expr *root_of_number(const Expr *a)
{
    if (expr_is_zero(a) || expr_prove_sign(a) <= 0) {
        return expr_is_zero(a) ? a : NULL;
    }
    if (a->trusted == EXACT && set_count(a->used) == 0) {
        return root_of_fraction(a);
    }
    const Expr *root = a->trusted == EXACT ? unnest(a) : NULL;
    if (root == NULL && a->trusted == EXACT && a->algebra->exactness == KEEP_COSINES) {
        const Expr *below = expr_get_below(a);
        return expr_divide(name_root(expr_multiply(expr_get_above(a), below)), below);
    }
    return root != NULL ? root : approximate_root(a);
}

/* Factors that are known to be positive get roots of their own, and the rest share one. */
const Expr *expr_root(const Expr *a, bool either_sign)
{
    a = expr_tidy(a);
    if (a == NULL || expr_is_number(a)) {
        return a != NULL ? root_of_number(a) : NULL;
    }
    const Factors factors = expr_factor(a);
    const Expr *number = factors.number, *rest = expr_integer(a->algebra, 1), *root = rest;
    for (const Factor *factor = factors.list; factor < factors.list + factors.count; factor++) {
        const int sign = expr_prove_sign(factor->base), is_odd = factor->power & 1;
        const Expr *base = sign < 0 ? expr_negate(factor->base) : factor->base;
        const int outside = (factor->power - is_odd) / 2;
        number = sign < 0 && is_odd ? expr_negate(number) : number;
        if (sign == 0 && !either_sign) {
            /* Its size comes out, and of that the sign is not known. */
            const int below = MIN(outside, 0);
            rest = expr_multiply(rest, expr_power(base, factor->power - 4 * below));
            root = expr_multiply(root, expr_power(base, 2 * below));
        } else {
            root = expr_multiply(root, expr_power(base, outside));
            root = is_odd && sign != 0 ? expr_multiply(root, name_root(base)) : root;
            rest = is_odd && sign == 0 ? expr_multiply(rest, base) : rest;
        }
    }
    if (expr_prove_sign(number) < 0) {
        number = expr_negate(number);
        rest = expr_negate(rest);
    }
    root = expr_multiply(root, expr_root(number, false));
    return expr_multiply(root, expr_is_number(rest) ? root_of_number(rest) : name_root(rest));
}

Factors expr_list_radicands(const Expr *a)
{
    Factors radicands = {0};
    if (a == NULL) {
        return radicands;
    }
    const Set roots = set_common(a->used, a->algebra->roots);
    FOR_EACH_IN (root, roots) {
        if (radicands.count < MOST_FACTORS) {
            radicands.list[radicands.count++] = (Factor){a->algebra->symbols[root].radicand, 1};
        }
    }
    return radicands;
}

static Turn name_angle(const Expr *degrees)
{
    Algebra *algebra = degrees->algebra;
    int cosine = algebra->declared;
    while (cosine < algebra->count && !are_equal(algebra->symbols[cosine].degrees, degrees)) {
        cosine++;
    }
    if (cosine + 2 > algebra->declared + MOST_ROOTS) {
        return (Turn){algebra_give_up(algebra), NULL};
    }
    if (cosine == algebra->count) {
        algebra->symbols[cosine] = (Symbol){DOMAIN_SHARE, .degrees = degrees, .is_cosine = true};
        algebra->symbols[cosine + 1] = (Symbol){DOMAIN_SHARE, .degrees = degrees, .is_sine = true};
        set_add(&algebra->cosines, cosine);
        algebra->count += 2;
    }
    return (Turn){expr_variable(algebra, cosine), expr_variable(algebra, cosine + 1)};
}

static Turn turn_of_acute(const Expr *degrees)
{
    Algebra *algebra = degrees->algebra;
    double above = 0, below = 0;
    const bool is_fraction = expr_get_fraction(degrees, &above, &below);
    const double value = is_fraction ? above / below : -1;
    if (expr_is_zero(degrees) || value == 30 || value == 45 || value == 60) {
        const long quarters = expr_is_zero(degrees) ? 0 : lround(value / 15) - 1;
        const Expr *two = expr_integer(algebra, 2);
        return (Turn){expr_divide(expr_root(expr_integer(algebra, 4 - quarters), false), two),
                      expr_divide(expr_root(expr_integer(algebra, quarters), false), two)};
    }
    if (is_fraction && algebra->exactness == KEEP_COSINES) {
        return name_angle(degrees);
    }
    mpfr_t angle, ratio;
    mpfr_inits2(algebra->bits, angle, ratio, (mpfr_ptr)NULL);
    expr_evaluate_finely(angle, degrees, NULL);
    mpfr_cosu(ratio, angle, 360, MPFR_RNDN);
    const Expr *cosine = expr_from_real(algebra, ratio, degrees->trusted);
    mpfr_sinu(ratio, angle, 360, MPFR_RNDN);
    const Turn turn = {cosine, expr_from_real(algebra, ratio, degrees->trusted)};
    mpfr_clears(angle, ratio, (mpfr_ptr)NULL);
    return turn;
}

/* An angle is measured from the x axis in either direction, as books do: cos 150° is −cos 30°. */
Turn turn_from_degrees(const Expr *degrees)
{
    const double value = expr_evaluate(degrees, NULL);
    if (!(fabs(value) < 1e9)) {
        return (Turn){0};
    }
    const long half_turns = lround(value / 180);
    const Expr *rest = expr_subtract(degrees, expr_integer(degrees->algebra, 180 * half_turns));
    const bool is_down = expr_prove_sign(rest) < 0, is_back = half_turns % 2 != 0;
    const Expr *acute = is_down ? expr_negate(rest) : rest;
    if (acute == NULL) {
        return (Turn){0};
    }
    const Expr *gap = expr_subtract(acute, expr_integer(degrees->algebra, 90));
    const Turn turn =
        expr_is_zero(gap) ? (Turn){gap, expr_integer(degrees->algebra, 1)} : turn_of_acute(acute);
    return (Turn){is_back ? expr_negate(turn.cosine) : turn.cosine,
                  is_back != is_down ? expr_negate(turn.sine) : turn.sine};
}

/* Multiplies terms by cos² + sin² until they have one degree in the two, or two that differ by 1.
 */
static const Expr *even_out(const Expr *a, int cosine)
{
    Algebra *algebra = a->algebra;
    const Expr *c = expr_variable(algebra, cosine), *s = expr_variable(algebra, cosine + 1);
    const Expr *one = expr_add(expr_power(c, 2), expr_power(s, 2));
    const Expr *sum = expr_integer(algebra, 0);
    int top = 0;
    for (int i = 0; i <= expr_get_degree(a, cosine); i++) {
        const Expr *row = expr_get_coefficient(a, cosine, i);
        top = expr_is_zero(row) ? top : MAX(top, i + expr_get_degree(row, cosine + 1));
    }
    for (int i = 0; i <= expr_get_degree(a, cosine); i++) {
        const Expr *row = expr_get_coefficient(a, cosine, i);
        for (int j = 0; j <= expr_get_degree(row, cosine + 1) && i + j <= top; j++) {
            const Expr *powers = expr_multiply(expr_multiply(expr_power(c, i), expr_power(s, j)),
                                               expr_power(one, (top - i - j) / 2));
            sum = expr_add(sum, expr_multiply(expr_get_coefficient(row, cosine + 1, j), powers));
        }
    }
    return sum;
}

static const Expr *tidy_polynomial(const Expr *a, int cosine)
{
    if (a == NULL || MAX(expr_get_degree(a, cosine), expr_get_degree(a, cosine + 1)) < 2) {
        return a;
    }
    Algebra *algebra = a->algebra;
    const Expr *forms[3];
    for (int i = 0; i < 2; i++) {
        const Expr *other = expr_power(expr_variable(algebra, cosine + 1 - i), 2);
        forms[i] =
            expr_replace_square(a, cosine + i, expr_subtract(expr_integer(algebra, 1), other));
    }
    forms[2] = forms[0] != NULL ? even_out(forms[0], cosine) : NULL;
    for (int i = 0; i < 3; i++) {
        a = expr_count_terms(forms[i]) < expr_count_terms(a) ? forms[i] : a;
    }
    return a;
}

const Expr *expr_tidy(const Expr *a)
{
    const Set cosines = a != NULL ? a->algebra->cosines : (Set){0};
    FOR_EACH_IN (cosine, cosines) {
        if (a != NULL && (set_has(&a->used, cosine) || set_has(&a->used, cosine + 1))) {
            a = expr_divide(tidy_polynomial(expr_get_above(a), cosine),
                            tidy_polynomial(expr_get_below(a), cosine));
        }
    }
    return a;
}
