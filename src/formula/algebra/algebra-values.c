/* What an expression comes to as a number, and what can be proved of its sign. */
#include "formula/algebra/algebra-private.h"

#include <math.h>

/* Enough for a value at a point that is itself only a double. */
enum { POINT_BITS = 128 };

static void evaluate_variable(mpfr_t value, const Algebra *algebra, int variable,
                              const double *point)
{
    const Symbol *symbol = &algebra->symbols[variable];
    if (symbol->radicand != NULL) {
        expr_evaluate_finely(value, symbol->radicand, point);
        mpfr_sqrt(value, value, MPFR_RNDN);
    } else if (symbol->degrees != NULL) {
        expr_evaluate_finely(value, symbol->degrees, NULL);
        (symbol->is_sine ? mpfr_sinu : mpfr_cosu)(value, value, 360, MPFR_RNDN);
    } else {
        mpfr_set_d(value, point != NULL ? point[variable] : NAN, MPFR_RNDN);
    }
}

static void evaluate_polynomial(mpfr_t sum, const Expr *a, const fmpz_mpoly_t polynomial,
                                mpfr_t *values)
{
    mpfr_t term;
    mpfr_init2(term, mpfr_get_prec(sum));
    mpfr_set_zero(sum, 1);
    for (slong i = 0; i < polynomial->length; i++) {
        int place = 0;
        fmpz_get_mpfr(term, polynomial->coeffs + i, MPFR_RNDN);
        FOR_EACH_IN (variable, a->used) {
            slong power = fmpz_mpoly_get_term_var_exp_si(polynomial, i, variable, a->algebra->ring);
            for (; power > 0; power--) {
                mpfr_mul(term, term, values[place], MPFR_RNDN);
            }
            place++;
        }
        mpfr_add(sum, sum, term, MPFR_RNDN);
    }
    mpfr_clear(term);
}

void expr_evaluate_finely(mpfr_t value, const Expr *a, const double *point)
{
    mpfr_t *values = g_new(mpfr_t, set_count(a->used) + 1);
    int count = 0;
    FOR_EACH_IN (variable, a->used) {
        mpfr_init2(values[count], mpfr_get_prec(value));
        evaluate_variable(values[count++], a->algebra, variable, point);
    }
    mpfr_init2(values[count], mpfr_get_prec(value));
    evaluate_polynomial(value, a, a->above, values);
    evaluate_polynomial(values[count], a, a->below, values);
    mpfr_div(value, value, values[count], MPFR_RNDN);
    for (int i = 0; i <= count; i++) {
        mpfr_clear(values[i]);
    }
    g_free(values);
}

double expr_evaluate(const Expr *a, const double *point)
{
    if (a == NULL) {
        return NAN;
    }
    mpfr_t value;
    mpfr_init2(value, expr_is_number(a) ? a->algebra->bits : POINT_BITS);
    expr_evaluate_finely(value, a, point);
    const double result = mpfr_get_d(value, MPFR_RNDN);
    mpfr_clear(value);
    return result + 0.0;
}

const Expr *expr_from_real(Algebra *algebra, const mpfr_t value, int trusted)
{
    if (!mpfr_number_p(value)) {
        return NULL;
    }
    mpq_t ratio;
    fmpq_t fraction;
    mpq_init(ratio);
    fmpq_init(fraction);
    mpfr_get_q(ratio, value);
    fmpq_set_mpq(fraction, ratio);
    const Expr *a = expr_from_fraction(algebra, fraction, MIN(trusted, algebra->bits / 2));
    mpq_clear(ratio);
    fmpq_clear(fraction);
    return a;
}

const Expr *expr_approximate(const Expr *a)
{
    if (a == NULL) {
        return NULL;
    }
    mpfr_t value;
    mpfr_init2(value, a->algebra->bits);
    expr_evaluate_finely(value, a, NULL);
    const Expr *fraction = expr_from_real(a->algebra, value, a->trusted);
    mpfr_clear(value);
    return fraction;
}

/* Drops the last bits of an inexact polynomial's coefficients, which mean nothing. */
static const Expr *round_coefficients(const Expr *a)
{
    Algebra *algebra = a->algebra;
    slong least = WORD_MAX;
    for (slong i = 0; i < a->above->length; i++) {
        least = MIN(least, (slong)fmpz_bits(a->above->coeffs + i));
    }
    if (least < 3L * algebra->bits) {
        return a;
    }
    Expr *rounded = expr_begin(algebra, a->trusted), *scale = expr_begin(algebra, a->trusted);
    fmpz_mpoly_set(rounded->above, a->above, algebra->ring);
    _fmpz_vec_scalar_tdiv_q_2exp(rounded->above->coeffs, a->above->coeffs, a->above->length,
                                 least - algebra->bits);
    fmpz_mpoly_one(scale->above, algebra->ring);
    fmpz_mul_2exp(scale->above->coeffs, scale->above->coeffs, least - algebra->bits);
    fmpz_mpoly_set(scale->below, a->below, algebra->ring);
    return expr_multiply(expr_finish(rounded), expr_approximate(scale));
}

const Expr *expr_shorten(const Expr *a)
{
    enum { MOST_SURD_TERMS = 4 };
    if (a == NULL || a->algebra->exactness == KEEP_COSINES) {
        return a;
    }
    if (!expr_is_number(a)) {
        return a->trusted != EXACT && fmpz_mpoly_is_fmpz(a->below, a->algebra->ring)
                   ? round_coefficients(a)
                   : a;
    }
    const bool is_long = fmpz_bits(a->below->coeffs) > (flint_bitcnt_t)a->algebra->bits;
    return is_long || expr_count_terms(a) > MOST_SURD_TERMS ? expr_approximate(a) : a;
}

/* The sign that all its terms share, if one of them cannot be zero. */
static int find_common_sign(const Expr *a)
{
    const Algebra *algebra = a->algebra;
    bool is_strict = false;
    for (slong i = 0; i < a->above->length; i++) {
        bool may_vanish = false;
        FOR_EACH_IN (variable, a->used) {
            const slong power =
                fmpz_mpoly_get_term_var_exp_si(a->above, i, variable, algebra->ring);
            const Domain domain = algebra->symbols[variable].domain;
            if (domain < DOMAIN_POSITIVE && power % 2 != 0) {
                return 0;
            }
            may_vanish |= domain == DOMAIN_ANY && power > 0;
        }
        if (fmpz_sgn(a->above->coeffs + i) != fmpz_sgn(a->above->coeffs)) {
            return 0;
        }
        is_strict |= !may_vanish;
    }
    return is_strict ? fmpz_sgn(a->above->coeffs) : 0;
}

/* As x runs over all positive numbers, x/(1 + x) runs from 0 to 1. */
static int prove_polynomial(const Expr *a)
{
    enum { MOST_TRIED = 24 };
    if (a == NULL || expr_is_number(a)) {
        const double value = expr_evaluate(a, NULL);
        return (value > 0) - (value < 0);
    }
    Algebra *algebra = a->algebra;
    int sign = find_common_sign(a);
    const Set used = set_meets(a->used, algebra->roots) ? (Set){0} : a->used;
    FOR_EACH_IN (variable, used) {
        if (sign == 0 && algebra->symbols[variable].domain == DOMAIN_SHARE &&
            expr_count_terms(a) <= MOST_TRIED) {
            const Expr *x = expr_variable(algebra, variable);
            a = expr_get_above(expr_substitute(
                a, variable, expr_divide(x, expr_add(x, expr_integer(algebra, 1)))));
            sign = a != NULL ? find_common_sign(a) : 0;
        }
    }
    return sign;
}

int expr_prove_sign(const Expr *a)
{
    void *sign = NULL;
    if (a == NULL || expr_is_number(a)) {
        return prove_polynomial(a);
    }
    if (!g_hash_table_lookup_extended(a->algebra->signs, a, NULL, &sign)) {
        sign = GINT_TO_POINTER(prove_polynomial(expr_get_above(a)) *
                               prove_polynomial(expr_get_below(a)));
        if (!algebra_is_spent(a->algebra)) {
            g_hash_table_insert(a->algebra->signs, (void *)a, sign);
        }
    }
    return GPOINTER_TO_INT(sign);
}
