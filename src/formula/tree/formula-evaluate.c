/* The value of a formula, with a running bound on its rounding error. */
#include "formula/digits/digits.h"
#include "formula/tree/formula-rewrite.h"

#include <float.h>
#include <math.h>

#define RADIANS_PER_DEGREE (G_PI / 180)

/* A result counts as noise only where its own line cancels this far, so that the line adds up. */
#define CANCELLED 1e-9

static Scalar rounded_once(double value, double noise, double size)
{
    return (Scalar){.value = value, .noise = noise + DBL_EPSILON * fabs(value), .size = size};
}

static Scalar add(Scalar a, Scalar b)
{
    return rounded_once(a.value + b.value, a.noise + b.noise, a.size + b.size);
}

static Scalar negate(Scalar a)
{
    return (Scalar){.value = -a.value, .noise = a.noise, .size = a.size, .typed = a.typed};
}

static Scalar multiply(Scalar a, Scalar b)
{
    return rounded_once(a.value * b.value, a.noise * fabs(b.value) + b.noise * fabs(a.value),
                        a.size * b.size);
}

static Scalar divide(Scalar a, Scalar b)
{
    const double quotient = a.value / b.value;
    return rounded_once(quotient, (a.noise + b.noise * fabs(quotient)) / fabs(b.value),
                        a.size / fabs(b.value));
}

static Scalar root(Scalar a)
{
    const double value = sqrt(a.value);
    return rounded_once(value, value > 0 ? a.noise / (2 * value) : 0, sqrt(a.size));
}

static Scalar turn(double (*function)(double), Scalar degrees)
{
    const double noise = degrees.noise + DBL_EPSILON * fabs(degrees.value);
    return rounded_once(function(degrees.value * RADIANS_PER_DEGREE), noise * RADIANS_PER_DEGREE,
                        1);
}

static Scalar direction(Scalar y, Scalar x)
{
    const double square = x.value * x.value + y.value * y.value;
    const double noise =
        square > 0 ? (x.noise * fabs(y.value) + y.noise * fabs(x.value)) / square : 0;
    return rounded_once(atan2(y.value + 0.0, x.value + 0.0) / RADIANS_PER_DEGREE,
                        noise / RADIANS_PER_DEGREE, 1);
}

static Scalar arc(double (*function)(double), Scalar ratio)
{
    return rounded_once(function(ratio.value) / RADIANS_PER_DEGREE,
                        ratio.noise / RADIANS_PER_DEGREE, 1);
}

static Scalar power(Scalar base, double exponent)
{
    const double value = pow(base.value, exponent);
    return rounded_once(value, exponent * base.noise * pow(fabs(base.value), exponent - 1),
                        pow(base.size, exponent));
}

static Scalar evaluate(const Formula *formula, int axis, int digits);

static Scalar dot(const Formula *a, const Formula *b, int digits)
{
    const Scalar first = multiply(evaluate(a, 0, digits), evaluate(b, 0, digits));
    return formula_is_vector(a)
               ? add(first, multiply(evaluate(a, 1, digits), evaluate(b, 1, digits)))
               : first;
}

/* Dividing last makes 60 km/h the nearest double to 50/3. */
static Scalar convert(Scalar number, const Formula *worth)
{
    return worth->kind == FORMULA_QUOTIENT
               ? divide(convert(number, worth->left), evaluate(worth->right, 0, ALL_DIGITS))
               : multiply(number, evaluate(worth, 0, ALL_DIGITS));
}

/* One component of the formula. A scalar is the same on either axis. */
static Scalar evaluate(const Formula *formula, int axis, int digits)
{
    const Formula *left = formula->left, *right = formula->right;
    switch (formula->kind) {
    case FORMULA_CONSTANT:
    case FORMULA_QUANTITY: {
        const Amount *amount = &formula->quantity.amount;
        Scalar part = amount->part[amount->is_vector ? axis : 0];
        if (digits < ALL_DIGITS) {
            return amount_round((Amount){.part = {part}}, digits).part[0];
        }
        part.size = fabs(part.value);
        return part;
    }
    case FORMULA_SUM:
        return add(evaluate(left, axis, digits), evaluate(right, axis, digits));
    case FORMULA_DIFFERENCE:
        return add(evaluate(left, axis, digits), negate(evaluate(right, axis, digits)));
    case FORMULA_UNIT:
        return convert(evaluate(left, axis, digits), right);
    case FORMULA_PRODUCT:
        return multiply(evaluate(left, axis, digits), evaluate(right, axis, digits));
    case FORMULA_QUOTIENT:
        return divide(evaluate(left, axis, digits), evaluate(right, axis, digits));
    case FORMULA_DOT:
        return dot(left, right, digits);
    case FORMULA_PAIR:
        return evaluate(axis == 0 ? left : right, 0, digits);
    case FORMULA_ATAN2:
        return direction(evaluate(left, 0, digits), evaluate(right, 0, digits));
    case FORMULA_NEGATION:
        return negate(evaluate(left, axis, digits));
    case FORMULA_SQUARE:
        return left->kind == FORMULA_LENGTH
                   ? dot(left->left, left->left, digits)
                   : multiply(evaluate(left, 0, digits), evaluate(left, 0, digits));
    case FORMULA_ROOT:
        return root(evaluate(left, 0, digits));
    case FORMULA_LENGTH:
        return root(dot(left, left, digits));
    case FORMULA_SINE:
        return turn(sin, evaluate(left, 0, digits));
    case FORMULA_COSINE:
        return turn(cos, evaluate(left, 0, digits));
    case FORMULA_TANGENT:
        return divide(turn(sin, evaluate(left, 0, digits)), turn(cos, evaluate(left, 0, digits)));
    case FORMULA_ARC_SINE:
        return arc(asin, evaluate(left, 0, digits));
    case FORMULA_ARC_COSINE:
        return arc(acos, evaluate(left, 0, digits));
    case FORMULA_ARC_TANGENT:
        return arc(atan, evaluate(left, 0, digits));
    case FORMULA_POWER:
        return power(evaluate(left, 0, digits), evaluate(right, 0, digits).value);
    case FORMULA_PI:
        return rounded_once(G_PI, 0, G_PI);
    }
    g_assert_not_reached();
}

Amount formula_calculate(const Formula *formula, int digits)
{
    Amount amount = {.part = {evaluate(formula, 0, digits)},
                     .is_vector = formula_is_vector(formula)};
    if (amount.is_vector) {
        amount.part[1] = evaluate(formula, 1, digits);
    }
    return amount;
}

/* Counts the quantities that are exact, or those that are not. */
static int count_quantities(const Formula *formula, bool exact)
{
    if (formula == NULL) {
        return 0;
    }
    const Amount *amount = &formula->quantity.amount;
    const bool is_exact = amount->part[0].exact && (!amount->is_vector || amount->part[1].exact);
    return (formula->kind == FORMULA_QUANTITY && is_exact == exact) +
           count_quantities(formula->left, exact) + count_quantities(formula->right, exact);
}

static bool is_exact(const Formula *formula)
{
    return count_quantities(formula, true) > 0 && count_quantities(formula, false) == 0;
}

Amount formula_evaluate(const Formula *formula)
{
    Amount amount = formula_calculate(formula, ALL_DIGITS);
    for (int axis = 0; axis < 2; axis++) {
        Scalar *part = &amount.part[axis];
        if (fabs(part->value) <= fmin(part->noise, CANCELLED * part->size)) {
            part->noise += fabs(part->value);
            part->value = 0;
        }
    }
    return is_exact(formula) ? amount_keep_exact(amount) : amount;
}

static bool has_found_fraction(const Formula *formula)
{
    return formula != NULL &&
           (amount_has_found_fraction(formula->quantity.amount) ||
            has_found_fraction(formula->left) || has_found_fraction(formula->right));
}

static void rewrite_quantities(Formula *formula, Amount (*rewrite)(Amount))
{
    if (formula == NULL) {
        return;
    }
    if (formula->kind == FORMULA_QUANTITY && !formula->quantity.is_angle) {
        formula->quantity.amount = rewrite(formula->quantity.amount);
    }
    rewrite_quantities(formula->left, rewrite);
    rewrite_quantities(formula->right, rewrite);
}

void formula_match_fractions(Formula *formula)
{
    if (has_found_fraction(formula)) {
        const bool stays_exact = !amount_is_rounded(formula_evaluate(formula), DEFAULT_DIGITS);
        rewrite_quantities(formula, stays_exact && is_exact(formula) ? amount_as_fraction
                                                                     : amount_as_decimal);
    }
}

int formula_choose_digits(const Formula *formula, int digits)
{
    const Amount result = formula_evaluate(formula);
    int carried = digits;
    while (carried < ALL_DIGITS &&
           !amount_comes_near(formula_calculate(formula, carried), result, digits)) {
        carried++;
    }
    return carried;
}

bool formula_is_rounded(const Formula *formula, int digits)
{
    return formula != NULL && (amount_is_rounded(formula->quantity.amount, digits) ||
                               formula_is_rounded(formula->left, digits) ||
                               formula_is_rounded(formula->right, digits));
}
