/* The arithmetic of expressions. FLINT aborts on a division by zero and can run for long, so
 * everything passes through the checks here. */
#include "formula/algebra/algebra-private.h"

#include <math.h>

enum { MOST_TERMS = 400, MOST_DEGREE = 48, MOST_BITS = 40000 };

/* What making an expression costs, beside one product of two terms. */
enum { WORK_OF_ONE = 40 };

enum { LEAST_BITS = 200 };

long polynomial_weigh(const fmpz_mpoly_t polynomial)
{
    return 1 + (long)(llabs(fmpz_mpoly_max_bits(polynomial)) / 256);
}

static void free_expr(void *data)
{
    Expr *a = data;
    fmpz_mpoly_clear(a->above, a->algebra->ring);
    fmpz_mpoly_clear(a->below, a->algebra->ring);
    g_free(a);
}

static guint hash_expr(const void *data)
{
    const Expr *a = data;
    guint hash = set_count(a->used);
    for (slong i = 0; i < a->above->length; i++) {
        hash = 31 * hash + (guint)fmpz_fdiv_ui(a->above->coeffs + i, G_MAXUINT16);
    }
    return hash;
}

static gboolean are_equal(const void *first, const void *second)
{
    const Expr *a = first, *b = second;
    return a->trusted == b->trusted && fmpz_mpoly_equal(a->above, b->above, a->algebra->ring) &&
           fmpz_mpoly_equal(a->below, b->below, a->algebra->ring);
}

static void free_caches(void *unused)
{
    (void)unused;
    flint_cleanup();
}

Algebra *algebra_new(int variable_count, Exactness exactness, double spread)
{
    static GPrivate thread_end = G_PRIVATE_INIT(free_caches);
    g_private_set(&thread_end, &thread_end);

    Algebra *algebra = g_new(Algebra, 1);
    *algebra = (Algebra){
        .exactness = exactness,
        .bits = LEAST_BITS + 4 * (int)fmin(log2(spread), LEAST_BITS),
        .declared = variable_count,
        .count = variable_count,
        .symbols = g_new0(Symbol, variable_count + MOST_ROOTS),
        .exprs = g_ptr_array_new_with_free_func(free_expr),
        .memory = g_ptr_array_new_with_free_func(g_free),
        .signs = g_hash_table_new(hash_expr, are_equal),
        .factored = g_hash_table_new(hash_expr, are_equal),
    };
    fmpz_mpoly_ctx_init(algebra->ring, variable_count + MOST_ROOTS, ORD_LEX);
    return algebra;
}

void algebra_free(Algebra *algebra)
{
    g_hash_table_unref(algebra->factored);
    g_hash_table_unref(algebra->signs);
    g_ptr_array_unref(algebra->exprs);
    g_ptr_array_unref(algebra->memory);
    fmpz_mpoly_ctx_clear(algebra->ring);
    g_free(algebra->symbols);
    g_free(algebra);
}

void algebra_declare(Algebra *algebra, int variable, const Quantity *leaf, Domain domain)
{
    algebra->symbols[variable] = (Symbol){domain, leaf, .is_cosine = leaf->is_angle};
    if (leaf->is_angle) {
        algebra->symbols[variable + 1] = (Symbol){domain, leaf, .is_sine = true};
        set_add(&algebra->cosines, variable);
    }
}

bool algebra_is_exhausted(const Algebra *algebra)
{
    return algebra->is_exhausted;
}

bool algebra_is_spent(const Algebra *algebra)
{
    return algebra->work > MOST_WORK;
}

void algebra_renew(Algebra *algebra)
{
    algebra->work = 0;
    algebra->is_exhausted = false;
}

const Expr *algebra_give_up(Algebra *algebra)
{
    algebra->is_exhausted = true;
    return NULL;
}

void *algebra_keep(Algebra *algebra, const void *data, size_t size)
{
    void *copy = g_memdup2(data, size);
    g_ptr_array_add(algebra->memory, copy);
    return copy;
}

Expr *expr_begin(Algebra *algebra, int trusted)
{
    Expr *a = g_new(Expr, 1);
    *a = (Expr){.algebra = algebra, .trusted = trusted};
    fmpz_mpoly_init(a->above, algebra->ring);
    fmpz_mpoly_init(a->below, algebra->ring);
    fmpz_mpoly_one(a->below, algebra->ring);
    g_ptr_array_add(algebra->exprs, a);
    algebra->work += WORK_OF_ONE;
    return a;
}

/* Adds the variables of the polynomial to the set, and says whether it is within the limits. */
static bool survey(const Algebra *algebra, const fmpz_mpoly_t polynomial, Set *used)
{
    if (polynomial->length > MOST_TERMS || llabs(fmpz_mpoly_max_bits(polynomial)) > MOST_BITS) {
        return false;
    }
    if (fmpz_mpoly_is_fmpz(polynomial, algebra->ring)) {
        return true;
    }
    slong degrees[MOST_VARIABLES], most = 0;
    fmpz_mpoly_degrees_si(degrees, polynomial, algebra->ring);
    for (int variable = 0; variable < algebra->count; variable++) {
        if (degrees[variable] > 0) {
            set_add(used, variable);
            most = MAX(most, degrees[variable]);
        }
    }
    return most <= MOST_DEGREE;
}

static void cancel(Expr *a)
{
    const fmpz_mpoly_ctx_struct *ring = a->algebra->ring;
    if (fmpz_mpoly_is_fmpz(a->below, ring) || fmpz_mpoly_is_fmpz(a->above, ring)) {
        fmpz_t common, other;
        fmpz_init(common);
        fmpz_init(other);
        _fmpz_vec_content(common, a->above->coeffs, a->above->length);
        _fmpz_vec_content(other, a->below->coeffs, a->below->length);
        fmpz_gcd(common, common, other);
        fmpz_mpoly_scalar_divexact_fmpz(a->above, a->above, common, ring);
        fmpz_mpoly_scalar_divexact_fmpz(a->below, a->below, common, ring);
        fmpz_clear(common);
        fmpz_clear(other);
    } else {
        fmpz_mpoly_t common;
        fmpz_mpoly_init(common, ring);
        a->algebra->work +=
            WORK_OF_ONE * (a->above->length + a->below->length) * polynomial_weigh(a->above);
        fmpz_mpoly_gcd_cofactors(common, a->above, a->below, a->above, a->below, ring);
        fmpz_mpoly_clear(common, ring);
    }
    if (a->above->length == 0) {
        fmpz_mpoly_one(a->below, ring);
    } else if (fmpz_sgn(a->below->coeffs) < 0) {
        fmpz_mpoly_neg(a->above, a->above, ring);
        fmpz_mpoly_neg(a->below, a->below, ring);
    }
}

/* A root's square is its radicand; and beside an inexact number, so is a surd. */
static const Expr *reduce_roots(const Expr *a)
{
    Algebra *algebra = a->algebra;
    FOR_EACH_IN (root, set_common(a->used, algebra->roots)) {
        const Expr *radicand = algebra->symbols[root].radicand;
        if (a->trusted != EXACT && expr_is_number(radicand)) {
            return expr_substitute(a, root, expr_approximate(expr_variable(algebra, root)));
        }
        if (fmpz_mpoly_degree_si(a->above, root, algebra->ring) > 1 ||
            fmpz_mpoly_degree_si(a->below, root, algebra->ring) > 1) {
            return expr_divide(expr_replace_square(expr_get_above(a), root, radicand),
                               expr_replace_square(expr_get_below(a), root, radicand));
        }
    }
    return a;
}

/* Lowest terms and the sets of variables, but with the roots as they are. */
static Expr *settle(Expr *a)
{
    Algebra *algebra = a->algebra;
    Set before = {0};
    if (a->below->length == 0) {
        return NULL;
    }
    const bool is_whole = fmpz_mpoly_is_one(a->below, algebra->ring);
    if (algebra->work > MOST_WORK || !survey(algebra, a->above, is_whole ? &a->used : &before) ||
        !survey(algebra, a->below, &before)) {
        algebra_give_up(algebra);
        return NULL;
    }
    if (!is_whole) {
        cancel(a);
        survey(algebra, a->above, &a->used);
        survey(algebra, a->below, &a->used);
    }
    FOR_EACH_IN (variable, a->used) {
        const Expr *radicand = algebra->symbols[variable].radicand;
        if (variable < algebra->declared) {
            set_add(&a->variables, variable);
        } else if (radicand != NULL) {
            a->variables = set_join(a->variables, radicand->variables);
        }
    }
    return a;
}

const Expr *expr_finish(Expr *a)
{
    return settle(a) != NULL ? reduce_roots(a) : NULL;
}

const Expr *expr_from_polynomial(const Expr *like, const fmpz_mpoly_t polynomial)
{
    Expr *a = expr_begin(like->algebra, like->trusted);
    fmpz_mpoly_set(a->above, polynomial, like->algebra->ring);
    return settle(a);
}

const Expr *expr_get_above(const Expr *a)
{
    return a != NULL ? expr_from_polynomial(a, a->above) : NULL;
}

const Expr *expr_get_below(const Expr *a)
{
    return a != NULL ? expr_from_polynomial(a, a->below) : NULL;
}

const Expr *expr_from_fraction(Algebra *algebra, const fmpq_t value, int trusted)
{
    Expr *a = expr_begin(algebra, trusted);
    fmpz_mpoly_set_fmpz(a->above, fmpq_numref(value), algebra->ring);
    fmpz_mpoly_set_fmpz(a->below, fmpq_denref(value), algebra->ring);
    return settle(a);
}

const Expr *expr_integer(Algebra *algebra, long value)
{
    Expr *a = expr_begin(algebra, EXACT);
    fmpz_mpoly_set_si(a->above, value, algebra->ring);
    return a;
}

const Expr *expr_variable(Algebra *algebra, int variable)
{
    Expr *a = expr_begin(algebra, EXACT);
    fmpz_mpoly_gen(a->above, variable, algebra->ring);
    return settle(a);
}

static void multiply(Algebra *algebra, fmpz_mpoly_t product, const fmpz_mpoly_t a,
                     const fmpz_mpoly_t b)
{
    algebra->work += a->length * b->length * MAX(polynomial_weigh(a), polynomial_weigh(b));
    if (algebra->work <= MOST_WORK) {
        fmpz_mpoly_mul(product, a, b, algebra->ring);
    }
}

/* Drops each term of the sum that is only the error of the term that it came from. */
static void drop_noise(Expr *sum, const fmpz_mpoly_t first)
{
    const fmpz_mpoly_ctx_struct *ring = sum->algebra->ring;
    ulong exponents[MOST_VARIABLES];
    fmpz_t term;
    fmpz_init(term);
    for (slong i = sum->above->length; i-- > 0;) {
        fmpz_mpoly_get_term_exp_ui(exponents, sum->above, i, ring);
        fmpz_mpoly_get_coeff_fmpz_ui(term, first, exponents, ring);
        if (fmpz_bits(sum->above->coeffs + i) + sum->trusted < fmpz_bits(term)) {
            fmpz_mpoly_set_coeff_si_ui(sum->above, 0, exponents, ring);
        }
    }
    fmpz_clear(term);
}

const Expr *expr_add(const Expr *a, const Expr *b)
{
    if (a == NULL || b == NULL || expr_is_zero(a) || expr_is_zero(b)) {
        return a == NULL || expr_is_zero(b) ? a : b;
    }
    Algebra *algebra = a->algebra;
    Expr *sum = expr_begin(algebra, MIN(a->trusted, b->trusted));
    fmpz_mpoly_t first;
    fmpz_mpoly_init(first, algebra->ring);
    if (fmpz_mpoly_equal(a->below, b->below, algebra->ring)) {
        fmpz_mpoly_set(first, a->above, algebra->ring);
        fmpz_mpoly_set(sum->above, b->above, algebra->ring);
        fmpz_mpoly_set(sum->below, a->below, algebra->ring);
    } else {
        multiply(algebra, first, a->above, b->below);
        multiply(algebra, sum->above, b->above, a->below);
        multiply(algebra, sum->below, a->below, b->below);
    }
    fmpz_mpoly_add(sum->above, sum->above, first, algebra->ring);
    if (sum->trusted != EXACT) {
        /* A surd must become a number first, or it could not cancel with one. */
        const Expr *exact = a->trusted == EXACT ? a : b;
        if (exact->trusted == EXACT && set_meets(exact->used, algebra->roots)) {
            Expr *copy = expr_begin(algebra, sum->trusted);
            fmpz_mpoly_set(copy->above, exact->above, algebra->ring);
            fmpz_mpoly_set(copy->below, exact->below, algebra->ring);
            fmpz_mpoly_clear(first, algebra->ring);
            return expr_add(expr_finish(copy), exact == a ? b : a);
        }
        drop_noise(sum, first);
    }
    fmpz_mpoly_clear(first, algebra->ring);
    return expr_finish(sum);
}

const Expr *expr_negate(const Expr *a)
{
    if (a == NULL) {
        return NULL;
    }
    Expr *negative = expr_begin(a->algebra, a->trusted);
    fmpz_mpoly_neg(negative->above, a->above, a->algebra->ring);
    fmpz_mpoly_set(negative->below, a->below, a->algebra->ring);
    negative->used = a->used;
    negative->variables = a->variables;
    return negative;
}

const Expr *expr_subtract(const Expr *a, const Expr *b)
{
    return expr_add(a, expr_negate(b));
}

static const Expr *multiply_or_divide(const Expr *a, const Expr *b, bool divides)
{
    if (a == NULL || b == NULL) {
        return NULL;
    }
    if (expr_is_zero(a) || expr_is_zero(b)) {
        return divides && expr_is_zero(b) ? NULL : expr_integer(a->algebra, 0);
    }
    Expr *result = expr_begin(a->algebra, MIN(a->trusted, b->trusted));
    multiply(a->algebra, result->above, a->above, divides ? b->below : b->above);
    multiply(a->algebra, result->below, a->below, divides ? b->above : b->below);
    return expr_finish(result);
}

const Expr *expr_multiply(const Expr *a, const Expr *b)
{
    return multiply_or_divide(a, b, false);
}

/* A root goes from below the bar, unless that makes an expression in letters longer. */
const Expr *expr_divide(const Expr *a, const Expr *b)
{
    const Expr *quotient = multiply_or_divide(a, b, true);
    const Set roots = quotient != NULL ? set_common(b->used, b->algebra->roots) : (Set){0};
    for (int root = MOST_VARIABLES; set_count(roots) > 0 && quotient != NULL && root-- > 0;) {
        if (set_has(&roots, root) &&
            fmpz_mpoly_degree_si(quotient->below, root, a->algebra->ring) > 0) {
            const Expr *below = expr_get_below(quotient);
            const Expr *twin = expr_subtract(
                expr_multiply(expr_get_coefficient(below, root, 0), expr_integer(a->algebra, 2)),
                below);
            const Expr *other = multiply_or_divide(expr_multiply(expr_get_above(quotient), twin),
                                                   expr_multiply(below, twin), true);
            if (other != NULL &&
                (expr_is_number(below) || expr_count_terms(other) <= expr_count_terms(quotient))) {
                quotient = other;
            }
        }
    }
    return quotient;
}

const Expr *expr_power(const Expr *a, int exponent)
{
    if (a == NULL || abs(exponent) > MOST_DEGREE) {
        return a != NULL ? algebra_give_up(a->algebra) : NULL;
    }
    const Expr *power = exponent != 0 ? a : expr_integer(a->algebra, 1);
    for (int i = 1; i < abs(exponent); i++) {
        power = expr_multiply(power, a);
    }
    return exponent < 0 ? expr_divide(expr_integer(a->algebra, 1), power) : power;
}

int expr_get_degree(const Expr *a, int variable)
{
    return a != NULL && set_has(&a->used, variable)
               ? (int)fmpz_mpoly_degree_si(a->above, variable, a->algebra->ring)
               : 0;
}

const Expr *expr_get_coefficient(const Expr *a, int variable, int power)
{
    if (a == NULL) {
        return NULL;
    }
    Expr *coefficient = expr_begin(a->algebra, a->trusted);
    fmpz_mpoly_get_coeff_vars_ui(coefficient->above, a->above, &(slong){variable}, &(ulong){power},
                                 1, a->algebra->ring);
    fmpz_mpoly_set(coefficient->below, a->below, a->algebra->ring);
    return expr_finish(coefficient);
}

/* By Horner's rule, over the powers `first`, `first` + `stride` and so on. */
static const Expr *sum_powers(const Expr *a, int variable, int first, int stride, const Expr *value)
{
    const Expr *sum = expr_integer(a->algebra, 0);
    for (int power = expr_get_degree(a, variable); power >= first; power--) {
        if ((power - first) % stride == 0) {
            sum = expr_add(expr_multiply(sum, value), expr_get_coefficient(a, variable, power));
        }
    }
    return sum;
}

const Expr *expr_replace_square(const Expr *a, int variable, const Expr *square)
{
    if (expr_get_degree(a, variable) < 2) {
        return a;
    }
    return expr_add(
        sum_powers(a, variable, 0, 2, square),
        expr_multiply(sum_powers(a, variable, 1, 2, square), expr_variable(a->algebra, variable)));
}

static const Expr *put_in(const Expr *a, int variable, const Expr *value)
{
    if (a == NULL || !set_has(&a->used, variable)) {
        return a;
    }
    const Expr *above = expr_get_above(a), *below = expr_get_below(a);
    return above != NULL && below != NULL ? expr_divide(sum_powers(above, variable, 0, 1, value),
                                                        sum_powers(below, variable, 0, 1, value))
                                          : NULL;
}

const Expr *expr_substitute(const Expr *a, int variable, const Expr *value)
{
    const Set roots = a != NULL ? set_common(a->used, a->algebra->roots) : (Set){0};
    const Expr *result = put_in(a, variable, value);
    FOR_EACH_IN (root, roots) {
        const Expr *radicand = a->algebra->symbols[root].radicand;
        if (set_has(&radicand->variables, variable)) {
            result =
                put_in(result, root, expr_root(expr_substitute(radicand, variable, value), false));
        }
    }
    return result;
}

Set expr_get_variables(const Expr *a)
{
    return a != NULL ? a->variables : (Set){0};
}

bool expr_is_number(const Expr *a)
{
    return a != NULL && set_count(a->variables) == 0;
}

bool expr_is_zero(const Expr *a)
{
    return a != NULL && a->above->length == 0;
}

bool expr_is_exact(const Expr *a)
{
    return a != NULL && a->trusted == EXACT;
}

int expr_count_terms(const Expr *a)
{
    return a != NULL ? (int)(a->above->length + a->below->length) - 1 : MOST_TERMS;
}

bool expr_get_fraction(const Expr *a, double *numerator, double *denominator)
{
    enum { MOST_WHOLE_BITS = 49 };
    if (!expr_is_exact(a) || set_count(a->used) > 0 ||
        llabs(fmpz_mpoly_max_bits(a->above)) > MOST_WHOLE_BITS ||
        fmpz_bits(a->below->coeffs) > MOST_WHOLE_BITS) {
        return false;
    }
    *numerator = expr_is_zero(a) ? 0 : fmpz_get_d(a->above->coeffs);
    *denominator = fmpz_get_d(a->below->coeffs);
    return true;
}
