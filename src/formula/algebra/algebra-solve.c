/* Factors, and the solutions of one equation in one unknown. */
#include "formula/algebra/algebra-private.h"

#include <math.h>

/* Factoring anything larger could take long, and nobody would read the factors. */
enum { MOST_FACTORED_TERMS = 150, MOST_FACTORED_DEGREE = 40, WORK_OF_FACTORING = 400 };

static void add_factor(Factors *factors, const Expr *base, int power)
{
    if (expr_is_number(base) && set_count(base->used) == 0) {
        factors->number = expr_multiply(factors->number, expr_power(base, power));
    } else if (factors->count < MOST_FACTORS && base != NULL) {
        factors->list[factors->count++] = (Factor){base, power};
    } else {
        factors->number = algebra_give_up(factors->number->algebra);
    }
}

/* Where no term divides it, px + q has no factors if p or q is a single term. */
static bool is_plainly_prime(const Expr *a)
{
    FOR_EACH_IN (variable, a->used) {
        slong holders = 0;
        for (slong i = 0; i < a->above->length; i++) {
            holders += fmpz_mpoly_get_term_var_exp_si(a->above, i, variable, a->algebra->ring) > 0;
        }
        if ((holders == 1 || holders == a->above->length - 1) &&
            expr_get_degree(a, variable) == 1) {
            return true;
        }
    }
    return false;
}

/* Of a polynomial that no term divides. Its `number` is the sign. */
static Factors find_factors(const Expr *a)
{
    Algebra *algebra = a->algebra;
    const slong degree = fmpz_mpoly_total_degree_si(a->above, algebra->ring);
    const bool turns = degree > 1 && fmpz_sgn(a->above->coeffs) < 0;
    Factors factors = {expr_integer(algebra, turns ? -1 : 1), {{turns ? expr_negate(a) : a, 1}}, 1};
    fmpz_mpoly_factor_t found;
    fmpz_mpoly_factor_init(found, algebra->ring);
    if (degree > 1 && degree <= MOST_FACTORED_DEGREE && a->above->length <= MOST_FACTORED_TERMS &&
        !is_plainly_prime(a) && fmpz_mpoly_factor(found, a->above, algebra->ring)) {
        factors.count = 0;
        for (slong i = 0; i < found->num && factors.number != NULL; i++) {
            add_factor(&factors, expr_from_polynomial(a, found->poly + i),
                       (int)fmpz_get_si(found->exp + i));
        }
        algebra->work += WORK_OF_FACTORING * a->above->length * polynomial_weigh(a->above);
    }
    fmpz_mpoly_factor_clear(found, algebra->ring);
    return factors;
}

/* Factoring is the dearest step, and a working writes each value many times. */
static Factors recall_or(Factors (*find)(const Expr *), const Expr *a)
{
    const Factors *known = g_hash_table_lookup(a->algebra->factored, a);
    const Factors factors = known != NULL ? *known : find(a);
    if (known == NULL && factors.number != NULL) {
        g_hash_table_insert(a->algebra->factored, (void *)a,
                            algebra_keep(a->algebra, &factors, sizeof factors));
    }
    return factors;
}

/* An inexact polynomial keeps only the factors that it was multiplied out from. */
static void add_factors(Factors *factors, const Expr *a, int side)
{
    if (a == NULL || factors->number == NULL) {
        factors->number = NULL;
        return;
    }
    Algebra *algebra = a->algebra;
    if (a->above->length > 0) {
        Expr *common = expr_begin(algebra, a->trusted);
        fmpz_mpoly_term_content(common->above, a->above, algebra->ring);
        Expr *rest = expr_begin(algebra, a->trusted);
        fmpz_mpoly_divides(rest->above, a->above, common->above, algebra->ring);
        FOR_EACH_IN (variable, a->used) {
            const int power = (int)fmpz_mpoly_degree_si(common->above, variable, algebra->ring);
            if (power > 0 && factors->number != NULL) {
                add_factor(factors, expr_variable(algebra, variable), side * power);
            }
        }
        fmpz_mpoly_set_fmpz(common->above, common->above->coeffs, algebra->ring);
        factors->number = expr_multiply(factors->number, expr_power(expr_finish(common), side));
        a = expr_finish(rest);
    }
    if (a == NULL || factors->number == NULL) {
        factors->number = NULL;
        return;
    }
    const Factors own = recall_or(find_factors, a);
    factors->number = expr_multiply(factors->number, own.number);
    for (int i = 0; i < own.count && factors->number != NULL; i++) {
        add_factor(factors, own.list[i].base, side * own.list[i].power);
    }
}

static Factors factor_both_sides(const Expr *a)
{
    Factors factors = {.number = expr_integer(a->algebra, 1)};
    add_factors(&factors, expr_get_above(a), 1);
    add_factors(&factors, expr_get_below(a), -1);
    factors.count = factors.number != NULL ? factors.count : 0;
    return factors;
}

Factors expr_factor(const Expr *a)
{
    return a != NULL && set_count(a->used) > 0 ? recall_or(factor_both_sides, a)
                                               : (Factors){.number = a};
}

const Expr *expr_clear(const Expr *a, Set unknowns)
{
    if (a != NULL && !fmpz_mpoly_is_fmpz(a->below, a->algebra->ring)) {
        a = expr_get_above(a);
    }
    for (int root = a != NULL ? a->algebra->count : 0;
         a != NULL && root-- > a->algebra->declared;) {
        const Expr *radicand = a->algebra->symbols[root].radicand;
        if (radicand != NULL && set_has(&a->used, root) &&
            set_meets(radicand->variables, unknowns)) {
            const Expr *plain = expr_get_coefficient(a, root, 0);
            const Expr *times = expr_get_coefficient(a, root, 1);
            a = expr_subtract(expr_power(plain, 2), expr_multiply(expr_power(times, 2), radicand));
        }
    }
    return a;
}

static int solve_quadratic(const Expr *polynomial, int variable, const Expr **solutions)
{
    Algebra *algebra = polynomial->algebra;
    const Expr *a = expr_get_coefficient(polynomial, variable, 2);
    const Expr *b = expr_get_coefficient(polynomial, variable, 1);
    const Expr *c = expr_get_coefficient(polynomial, variable, 0);
    const Expr *middle = expr_divide(b, expr_multiply(a, expr_integer(algebra, -2)));
    const Expr *gap = expr_root(expr_subtract(expr_power(middle, 2), expr_divide(c, a)), true);
    solutions[0] = expr_add(middle, gap);
    solutions[1] = expr_subtract(middle, gap);
    return gap == NULL ? 0 : expr_is_zero(gap) ? 1 : 2;
}

static const Expr *differentiate(const Expr *a, int variable)
{
    Expr *slope = expr_begin(a->algebra, a->trusted);
    fmpz_mpoly_derivative(slope->above, a->above, variable, a->algebra->ring);
    return expr_finish(slope);
}

static int sign_at(mpfr_t *coefficients, int degree, const mpfr_t x, mpfr_t scratch)
{
    mpfr_set(scratch, coefficients[degree], MPFR_RNDN);
    while (degree-- > 0) {
        mpfr_fma(scratch, scratch, x, coefficients[degree], MPFR_RNDN);
    }
    return mpfr_sgn(scratch);
}

/* The polynomial changes sign once between the two ends. */
static const Expr *bisect(const Expr *a, int variable, const Expr *from, const Expr *to)
{
    const int degree = expr_get_degree(a, variable);
    mpfr_t coefficients[MOST_SOLUTIONS + 1], low, high, middle, scratch;
    mpfr_inits2(a->algebra->bits, low, high, middle, scratch, (mpfr_ptr)NULL);
    for (int i = 0; i <= degree; i++) {
        const Expr *coefficient = expr_get_coefficient(a, variable, i);
        mpfr_init2(coefficients[i], a->algebra->bits);
        if (coefficient != NULL) {
            expr_evaluate_finely(coefficients[i], coefficient, NULL);
        }
    }
    expr_evaluate_finely(low, from, NULL);
    expr_evaluate_finely(high, to, NULL);
    const int low_sign = sign_at(coefficients, degree, low, scratch);
    for (int i = 0; i < a->algebra->bits; i++) {
        mpfr_add(middle, low, high, MPFR_RNDN);
        mpfr_div_2ui(middle, middle, 1, MPFR_RNDN);
        mpfr_set(sign_at(coefficients, degree, middle, scratch) == low_sign ? low : high, middle,
                 MPFR_RNDN);
    }
    const Expr *root = expr_from_real(a->algebra, middle, a->trusted);
    for (int i = 0; i <= degree; i++) {
        mpfr_clear(coefficients[i]);
    }
    mpfr_clears(low, high, middle, scratch, (mpfr_ptr)NULL);
    return root;
}

/* In rising order. Between two turning points there is one solution at most. */
static int solve_in_numbers(const Expr *a, int variable, const Expr **solutions)
{
    const int degree = expr_get_degree(a, variable);
    if (degree == 0) {
        return 0;
    }
    const Expr *ends[MOST_SOLUTIONS + 1], *bound = expr_integer(a->algebra, 1);
    for (int i = 0; i < degree; i++) {
        const Expr *ratio = expr_approximate(expr_divide(
            expr_get_coefficient(a, variable, i), expr_get_coefficient(a, variable, degree)));
        bound = (expr_prove_sign(ratio) < 0 ? expr_subtract : expr_add)(bound, ratio);
    }
    const int last = 1 + solve_in_numbers(differentiate(a, variable), variable, ends + 1);
    ends[0] = expr_negate(bound);
    ends[last] = bound;
    int count = 0, earlier = 0;
    for (int i = 0; i <= last; i++) {
        const Expr *value = expr_substitute(a, variable, ends[i]);
        const int sign = expr_prove_sign(value);
        if (count < degree && (expr_is_zero(value) || sign * earlier < 0)) {
            solutions[count++] = sign == 0 ? ends[i] : bisect(a, variable, ends[i - 1], ends[i]);
        }
        earlier = sign;
    }
    return count;
}

/* ax⁴ + bx² + c, by way of x². */
static int solve_in_squares(const Expr *a, int variable, const Expr **solutions)
{
    const Expr *squares[MOST_SOLUTIONS];
    const Expr *halved = expr_replace_square(a, variable, expr_variable(a->algebra, variable));
    int count = 0;
    for (int i = expr_solve(halved, variable, squares); i-- > 0;) {
        const Expr *root = expr_root(squares[i], true);
        if (root != NULL) {
            solutions[count++] = root;
            solutions[count++] = expr_negate(root);
        }
    }
    return count;
}

static int solve_factor(const Expr *a, int variable, const Expr **solutions)
{
    const int degree = expr_get_degree(a, variable);
    if (degree == 1) {
        solutions[0] = expr_negate(expr_divide(expr_get_coefficient(a, variable, 0),
                                               expr_get_coefficient(a, variable, 1)));
    }
    if (degree <= 2) {
        return degree == 2 ? solve_quadratic(a, variable, solutions) : degree;
    }
    if (degree > MOST_SOLUTIONS) {
        return CANNOT_SOLVE;
    }
    if (set_count(a->variables) == 1) {
        return solve_in_numbers(a, variable, solutions);
    }
    const bool is_even = degree == 4 && expr_is_zero(expr_get_coefficient(a, variable, 1)) &&
                         expr_is_zero(expr_get_coefficient(a, variable, 3));
    return is_even ? solve_in_squares(a, variable, solutions) : CANNOT_SOLVE;
}

int expr_solve(const Expr *a, int variable, const Expr *solutions[MOST_SOLUTIONS])
{
    const int degree = expr_get_degree(a, variable);
    if (a == NULL) {
        return CANNOT_SOLVE;
    }
    const Factors factors = degree > 2 ? expr_factor(a) : (Factors){.list = {{a, 1}}, .count = 1};
    int count = 0;
    for (int i = 0; i < factors.count; i++) {
        const Expr *found[MOST_SOLUTIONS];
        const int more = solve_factor(factors.list[i].base, variable, found);
        if (more == CANNOT_SOLVE || count + more > MOST_SOLUTIONS) {
            return CANNOT_SOLVE;
        }
        for (int j = 0; j < more; j++) {
            solutions[count] = expr_shorten(expr_tidy(found[j]));
            count += solutions[count] != NULL;
        }
    }
    return count;
}

/* The polynomial in the tangent, written with the sine's variable; or NULL if it is not one. */
static const Expr *in_tangents(const Expr *a, int angle, bool *may_be_upright)
{
    Algebra *algebra = a->algebra;
    const Expr *tangent = expr_variable(algebra, angle + 1);
    const Expr *secant_squared = expr_add(expr_integer(algebra, 1), expr_power(tangent, 2));
    const Expr *cosine = expr_variable(algebra, angle);
    const Expr *b = expr_substitute(a, angle + 1, expr_multiply(tangent, cosine));
    const int top = expr_get_degree(b, angle);
    const Expr *sum = expr_integer(algebra, 0);
    for (int power = 0; power <= top; power++) {
        const Expr *coefficient = expr_get_coefficient(b, angle, power);
        if ((top - power) % 2 != 0 && !expr_is_zero(coefficient)) {
            return NULL;
        }
        sum = expr_add(sum,
                       expr_multiply(coefficient, expr_power(secant_squared, (top - power) / 2)));
    }
    *may_be_upright = expr_get_degree(sum, angle + 1) < top;
    return sum;
}

static int add_turn(Turn *solutions, int count, const Expr *cosine, const Expr *sine)
{
    if (cosine != NULL && sine != NULL && count < MOST_SOLUTIONS) {
        solutions[count++] = (Turn){expr_shorten(expr_tidy(cosine)), expr_shorten(expr_tidy(sine))};
    }
    return count;
}

static int solve_by_tangent(const Expr *a, int angle, bool may_be_upright, Turn *solutions)
{
    const Expr *tangents[MOST_SOLUTIONS], *one = expr_integer(a->algebra, 1);
    const int found = expr_solve(a, angle + 1, tangents);
    int count = 0;
    for (int i = 0; i < found + may_be_upright && found != CANNOT_SOLVE; i++) {
        const Expr *cosine =
            i < found ? expr_root(expr_divide(one, expr_add(one, expr_power(tangents[i], 2))), true)
                      : expr_integer(a->algebra, 0);
        const Expr *sine = i < found ? expr_multiply(tangents[i], cosine) : one;
        count = add_turn(solutions, count, cosine, sine);
        count = add_turn(solutions, count, expr_negate(cosine), expr_negate(sine));
    }
    return found == CANNOT_SOLVE ? found : count;
}

static int solve_angle_factor(const Expr *a, int angle, Turn *solutions)
{
    bool may_be_upright = false;
    const bool has_both = expr_get_degree(a, angle) > 0 && expr_get_degree(a, angle + 1) > 0;
    const Expr *in_tangent = has_both ? in_tangents(a, angle, &may_be_upright) : NULL;
    if (a == NULL || in_tangent != NULL) {
        return a != NULL ? solve_by_tangent(in_tangent, angle, may_be_upright, solutions)
                         : CANNOT_SOLVE;
    }
    /* It is p + qy = 0, where p and q hold only x, and x² + y² = 1. */
    const int x = expr_get_degree(a, angle) > 0 ? angle : angle + 1, y = 2 * angle + 1 - x;
    const Expr *one = expr_integer(a->algebra, 1), *values[MOST_SOLUTIONS];
    const Expr *square = expr_subtract(one, expr_power(expr_variable(a->algebra, x), 2));
    const Expr *b = expr_replace_square(a, y, square);
    const Expr *p = expr_get_coefficient(b, y, 0), *q = expr_get_coefficient(b, y, 1);
    const int found = expr_solve(
        expr_is_zero(q) ? p
                        : expr_subtract(expr_power(p, 2), expr_multiply(expr_power(q, 2), square)),
        x, values);
    int count = 0;
    for (int i = 0; i < found; i++) {
        const Expr *times = expr_substitute(q, x, values[i]);
        const Expr *other = expr_is_zero(times)
                                ? expr_root(expr_substitute(square, x, values[i]), true)
                                : expr_negate(expr_divide(expr_substitute(p, x, values[i]), times));
        for (int j = 0; j < (expr_is_zero(times) && !expr_is_zero(other) ? 2 : 1); j++) {
            count = add_turn(solutions, count, x == angle ? values[i] : other,
                             x == angle ? other : values[i]);
            other = expr_negate(other);
        }
    }
    return found == CANNOT_SOLVE ? found : count;
}

int expr_solve_angle(const Expr *a, int angle, Turn solutions[MOST_SOLUTIONS])
{
    const Factors factors = expr_factor(a);
    int count = 0;
    for (const Factor *factor = factors.list; factor < factors.list + factors.count; factor++) {
        Turn found[MOST_SOLUTIONS];
        const Expr *base = expr_shorten(expr_tidy(factor->base));
        const bool has_angle = expr_get_degree(base, angle) + expr_get_degree(base, angle + 1) > 0;
        const int more = has_angle ? solve_angle_factor(base, angle, found) : 0;
        if (more == CANNOT_SOLVE || count + more > MOST_SOLUTIONS) {
            return CANNOT_SOLVE;
        }
        for (int i = 0; i < more; i++) {
            solutions[count++] = found[i];
        }
    }
    return factors.number != NULL ? count : CANNOT_SOLVE;
}
