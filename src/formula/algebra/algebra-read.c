/* From a formula to an expression. */
#include "formula/algebra/algebra-private.h"
#include "formula/digits/round-trip.h"

#include <float.h>
#include <math.h>

enum { GREATEST_MULTIPLE = 6 };

/* The shortest decimal that reads back to it. */
static const Expr *from_decimal(Algebra *algebra, Scalar number)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) figures = g_string_new(NULL);
    if (!isfinite(number.value)) {
        return NULL;
    }
    round_trip_append(text, number.value);
    long exponent = 0;
    bool is_past_point = false;
    const char *at = text->str;
    for (; *at != '\0' && *at != 'e'; at++) {
        if (*at != '.') {
            g_string_append_c(figures, *at);
            exponent -= is_past_point;
        }
        is_past_point |= *at == '.';
    }
    exponent += *at == 'e' ? (long)g_ascii_strtoll(at + 1, NULL, 10) : 0;

    fmpq_t value;
    fmpq_init(value);
    fmpz_set_str(fmpq_numref(value), figures->str, 10);
    fmpz *scaled = exponent < 0 ? fmpq_denref(value) : fmpq_numref(value);
    for (long i = 0; i < labs(exponent); i++) {
        fmpz_mul_ui(scaled, scaled, 10);
    }
    const double share = number.noise / fabs(number.value);
    const Expr *a =
        expr_from_fraction(algebra, value, share > 2 * DBL_EPSILON ? -ilogb(share) : EXACT);
    fmpq_clear(value);
    return a;
}

static const Expr *get_value(Algebra *algebra, int variable, const Expr *const *values)
{
    return values != NULL && values[variable] != NULL ? values[variable]
                                                      : expr_variable(algebra, variable);
}

/* Only an angle that is a number has a size of its own. */
static const Expr *measure_turn(Turn turn)
{
    if (!expr_is_number(turn.cosine) || !expr_is_number(turn.sine)) {
        return NULL;
    }
    mpfr_t x, y;
    mpfr_inits2(turn.cosine->algebra->bits, x, y, (mpfr_ptr)NULL);
    expr_evaluate_finely(x, turn.cosine, NULL);
    expr_evaluate_finely(y, turn.sine, NULL);
    mpfr_atan2u(x, y, x, 360, MPFR_RNDN);
    const Expr *degrees = expr_from_real(turn.cosine->algebra, x, turn.cosine->trusted);
    mpfr_clears(x, y, (mpfr_ptr)NULL);
    return degrees;
}

static const Expr *get_pi(Algebra *algebra)
{
    mpfr_t pi;
    mpfr_init2(pi, algebra->bits);
    mpfr_const_pi(pi, MPFR_RNDN);
    const Expr *value = expr_from_real(algebra, pi, EXACT);
    mpfr_clear(pi);
    return value;
}

const Expr *expr_from_formula(Algebra *algebra, const Formula *formula, const Expr *const *values)
{
    const FormulaKind kind = formula->kind;
    const Quantity *leaf = &formula->quantity;
    if (kind == FORMULA_CONSTANT || (kind == FORMULA_QUANTITY && leaf->variable == 0)) {
        return from_decimal(algebra, leaf->amount.part[0]);
    }
    if (kind == FORMULA_QUANTITY && !leaf->is_angle) {
        return get_value(algebra, leaf->variable - 1, values);
    }
    if (kind >= FORMULA_SINE && kind <= FORMULA_TANGENT) {
        const Turn turn = turn_from_formula(algebra, formula->left, values);
        return kind == FORMULA_SINE     ? turn.sine
               : kind == FORMULA_COSINE ? turn.cosine
                                        : expr_divide(turn.sine, turn.cosine);
    }
    if (kind == FORMULA_QUANTITY || kind == FORMULA_ATAN2 ||
        (kind >= FORMULA_ARC_SINE && kind <= FORMULA_ARC_TANGENT)) {
        return measure_turn(turn_from_formula(algebra, formula, values));
    }
    if (kind == FORMULA_PI) {
        return get_pi(algebra);
    }
    const Expr *a = expr_from_formula(algebra, formula->left, values);
    const Expr *b =
        formula->right != NULL ? expr_from_formula(algebra, formula->right, values) : NULL;
    switch (kind) {
    case FORMULA_SUM:
        return expr_add(a, b);
    case FORMULA_DIFFERENCE:
        return expr_subtract(a, b);
    case FORMULA_PRODUCT:
    case FORMULA_UNIT:
        return expr_multiply(a, b);
    case FORMULA_QUOTIENT:
        return expr_divide(a, b);
    case FORMULA_NEGATION:
        return expr_negate(a);
    case FORMULA_SQUARE:
        return expr_power(a, 2);
    case FORMULA_POWER:
        return expr_is_number(b) ? expr_power(a, (int)fmin(expr_evaluate(b, NULL), G_MAXSHORT))
                                 : NULL;
    case FORMULA_ROOT:
        return expr_root(a, false);
    default:
        return NULL;
    }
}

static Turn add_turns(Turn a, Turn b)
{
    return (Turn){expr_subtract(expr_multiply(a.cosine, b.cosine), expr_multiply(a.sine, b.sine)),
                  expr_add(expr_multiply(a.sine, b.cosine), expr_multiply(a.cosine, b.sine))};
}

static Turn reverse(Turn turn)
{
    return (Turn){turn.cosine, expr_negate(turn.sine)};
}

Turn turn_towards(const Expr *x, const Expr *y)
{
    const Expr *length = expr_root(expr_add(expr_power(x, 2), expr_power(y, 2)), false);
    return (Turn){expr_divide(x, length), expr_divide(y, length)};
}

/* Whether its sine and cosine can be had exactly only by way of its parts. */
static bool is_built_of_turns(const Formula *formula)
{
    if (formula == NULL) {
        return false;
    }
    return formula->quantity.variable != 0 || formula->kind == FORMULA_ATAN2 ||
           (formula->kind >= FORMULA_ARC_SINE && formula->kind <= FORMULA_ARC_TANGENT) ||
           is_built_of_turns(formula->left) || is_built_of_turns(formula->right);
}

static Turn multiply_turn(Algebra *algebra, const Formula *product, const Expr *const *values)
{
    const bool is_first = is_built_of_turns(product->left);
    const Turn once = turn_from_formula(algebra, is_first ? product->left : product->right, values);
    const double times = expr_evaluate(
        expr_from_formula(algebra, is_first ? product->right : product->left, values), NULL);
    if (times != round(times) || fabs(times) > GREATEST_MULTIPLE) {
        return turn_from_degrees(expr_from_formula(algebra, product, values));
    }
    Turn sum = {expr_integer(algebra, 1), expr_integer(algebra, 0)};
    for (int i = 0; i < (int)fabs(times); i++) {
        sum = add_turns(sum, times < 0 ? reverse(once) : once);
    }
    return sum;
}

Turn turn_from_formula(Algebra *algebra, const Formula *degrees, const Expr *const *values)
{
    const Formula *left = degrees->left, *right = degrees->right;
    const Expr *one = expr_integer(algebra, 1);
    switch (is_built_of_turns(degrees) ? degrees->kind : FORMULA_CONSTANT) {
    case FORMULA_QUANTITY:
        return degrees->quantity.is_angle
                   ? (Turn){get_value(algebra, degrees->quantity.variable - 1, values),
                            get_value(algebra, degrees->quantity.variable, values)}
                   : (Turn){0};
    case FORMULA_SUM:
    case FORMULA_DIFFERENCE: {
        const Turn second = turn_from_formula(algebra, right, values);
        return add_turns(turn_from_formula(algebra, left, values),
                         degrees->kind == FORMULA_SUM ? second : reverse(second));
    }
    case FORMULA_NEGATION:
        return reverse(turn_from_formula(algebra, left, values));
    case FORMULA_PRODUCT:
    case FORMULA_UNIT:
        return multiply_turn(algebra, degrees, values);
    case FORMULA_ATAN2:
        return turn_towards(expr_from_formula(algebra, right, values),
                            expr_from_formula(algebra, left, values));
    case FORMULA_ARC_TANGENT:
        return turn_towards(one, expr_from_formula(algebra, left, values));
    case FORMULA_ARC_SINE:
    case FORMULA_ARC_COSINE: {
        const Expr *ratio = expr_from_formula(algebra, left, values);
        const Expr *other = expr_root(expr_subtract(one, expr_power(ratio, 2)), false);
        return degrees->kind == FORMULA_ARC_SINE ? (Turn){other, ratio} : (Turn){ratio, other};
    }
    default:
        return turn_from_degrees(expr_from_formula(algebra, degrees, values));
    }
}
