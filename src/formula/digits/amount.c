#include "formula/digits/amount.h"

#include "formula/digits/digits.h"

#include <float.h>
#include <math.h>

/* The limits of a simple fraction. A decimal given is simple in halves, quarters, … or tenths. */
enum { MAX_NUMERATOR = 999, MAX_DENOMINATOR = 99, MAX_SIMPLE_DENOMINATOR = 10 };

/* However noisy a value is, it is no fraction unless it is within this share of one. */
#define FRACTION_ROOM 1e-11

/* A shade under the limits of amount_comes_near(), which a calculator's own rounding could cross.
 */
#define WITHIN 0.999

static Scalar scalar_of(double value, double noise)
{
    const double kept = fabs(value) <= noise ? 0 : value;
    return (Scalar){.value = kept, .noise = noise + DBL_EPSILON * fabs(kept), .size = fabs(kept)};
}

Amount amount_scalar(double value, double noise)
{
    return (Amount){.part = {scalar_of(value, noise)}};
}

Amount amount_vector(double x, double y, double noise)
{
    return (Amount){.part = {scalar_of(x, noise), scalar_of(y, noise)}, .is_vector = true};
}

Amount amount_given(Amount amount)
{
    for (int axis = 0; axis < 2; axis++) {
        amount.part[axis].typed = digits_look_typed(amount.part[axis].value);
    }
    return amount;
}

/* The least number up to `most` that makes the value whole, or 0. */
static int find_denominator(Scalar part, int most)
{
    const double room = fmin(4 * part.noise, FRACTION_ROOM * fabs(part.value));
    for (int denominator = 1; denominator <= most; denominator++) {
        if (fabs(part.value - round(part.value * denominator) / denominator) <= room) {
            return denominator;
        }
    }
    return 0;
}

static Scalar as_fraction(Scalar part, int most_below, double most_above)
{
    const int denominator = find_denominator(part, most_below);
    if (denominator > 1 && round(fabs(part.value) * denominator) <= most_above) {
        part.denominator = denominator;
        part.exact = true;
    }
    return part;
}

static Scalar as_given_fraction(Scalar part)
{
    part = as_fraction(part, MAX_NUMERATOR, 10 * MAX_NUMERATOR);
    part.typed |= part.denominator > 0;
    return part;
}

Amount amount_given_fraction(Amount amount)
{
    amount = amount_given(amount);
    for (int axis = 0; axis < 2; axis++) {
        amount.part[axis] = as_given_fraction(amount.part[axis]);
    }
    return amount;
}

Amount amount_with_fractions(Amount given)
{
    for (int axis = 0; axis < 2; axis++) {
        Scalar *part = &given.part[axis];
        const Scalar fraction = as_given_fraction(*part);
        /* A computed 1.3 that is out in its last bit is still a decimal, and not 13/10. */
        if (!digits_look_typed(part->value) && 10000 % MAX(fraction.denominator, 1) != 0) {
            *part = fraction;
        }
        part->exact |= find_denominator(*part, MAX_SIMPLE_DENOMINATOR) > 0;
    }
    return given;
}

/* 15.625 is as exact as 125/8, and plainer. */
static Scalar as_exact_result(Scalar part)
{
    part = as_fraction(part, MAX_DENOMINATOR, MAX_NUMERATOR);
    if (part.denominator > 0 && 10000 % part.denominator == 0) {
        part.value = round(part.value * part.denominator) / part.denominator;
        part.typed = digits_look_typed(part.value);
        part.denominator = part.typed ? 0 : part.denominator;
    }
    return part;
}

Amount amount_keep_exact(Amount result)
{
    for (int axis = 0; axis < 2; axis++) {
        Scalar *part = &result.part[axis];
        if (!amount_is_rounded((Amount){.part = {*part}}, DEFAULT_DIGITS)) {
            part->exact = true;
        } else {
            *part = as_exact_result(*part);
        }
    }
    return result.is_vector ? amount_match_parts(result) : result;
}

Amount amount_match_parts(Amount vector)
{
    if (!amount_has_found_fraction(vector)) {
        return vector;
    }
    const Amount fractions = amount_as_fraction(vector);
    for (int axis = 0; axis < 2; axis++) {
        const Scalar part = fractions.part[axis];
        if (part.denominator == 0 && find_denominator(part, 1) == 0) {
            return amount_as_decimal(vector);
        }
    }
    return fractions;
}

bool amount_has_found_fraction(Amount amount)
{
    return (amount.part[0].denominator > 0 && !amount.part[0].typed) ||
           (amount.part[1].denominator > 0 && !amount.part[1].typed);
}

Amount amount_as_fraction(Amount amount)
{
    for (int axis = 0; axis < 2; axis++) {
        Scalar *part = &amount.part[axis];
        *part = part->exact ? as_fraction(*part, MAX_DENOMINATOR, MAX_NUMERATOR) : *part;
    }
    return amount;
}

bool amount_has_fraction(Amount amount)
{
    return amount.part[0].denominator > 0 || amount.part[1].denominator > 0;
}

Amount amount_as_decimal(Amount amount)
{
    for (int axis = 0; axis < 2; axis++) {
        Scalar *part = &amount.part[axis];
        part->typed = part->typed && digits_look_typed(part->value);
        part->denominator = 0;
    }
    return amount;
}

bool amount_is_zero(Amount amount)
{
    return amount.part[0].value == 0 && amount.part[1].value == 0;
}

bool amount_agrees(Amount a, Amount b)
{
    for (int axis = 0; axis < 2; axis++) {
        const Scalar p = a.part[axis], q = b.part[axis];
        if (fabs(p.value - q.value) > p.noise + q.noise) {
            return false;
        }
    }
    return true;
}

static double shown(Scalar part, int digits)
{
    return part.typed || part.denominator > 0 ? part.value
                                              : digits_round_noisy(part.value, part.noise, digits);
}

Amount amount_round(Amount amount, int digits)
{
    for (int axis = 0; axis < 2; axis++) {
        amount.part[axis] = scalar_of(shown(amount.part[axis], digits), 0);
    }
    return amount;
}

bool amount_is_rounded(Amount amount, int digits)
{
    return !amount_agrees(amount, amount_round(amount, digits));
}

bool amount_comes_near(Amount keyed, Amount result, int digits)
{
    const Amount written = amount_round(amount_as_decimal(result), digits);
    for (int axis = 0; axis < 2; axis++) {
        const Scalar got = keyed.part[axis];
        const double wanted = written.part[axis].value;
        const double room =
            wanted != 0 ? 2 * digits_last_place(wanted, digits) : got.size * pow(10, 1 - digits);
        if (!(fabs(got.value - wanted) + got.noise <= WITHIN * room)) { /* or it is no number */
            return false;
        }
    }
    return true;
}

static Amount add_as_shown(const Amount *terms, size_t count, int digits)
{
    Amount sum = {0};
    for (size_t i = 0; i < count; i++) {
        const Amount term = amount_round(terms[i], digits);
        for (int axis = 0; axis < 2; axis++) {
            sum.part[axis].value += term.part[axis].value;
            sum.part[axis].size += term.part[axis].size;
        }
    }
    return sum;
}

int amount_choose_digits(const Amount *terms, size_t count, Amount total, int digits)
{
    for (int carried = digits; carried <= ALL_DIGITS; carried++) {
        if (amount_comes_near(add_as_shown(terms, count, carried), total, digits)) {
            return carried;
        }
    }
    return digits; /* the total is finer than its terms can be, so more would not help */
}

static double numerator_of(Scalar part)
{
    return round(part.value * part.denominator);
}

static Maths *part_to_maths(Scalar part, Style style)
{
    const double value = shown(part, style.digits);
    style.digits = MAX(style.digits, TYPED_DIGITS);
    if (part.denominator == 0) {
        return digits_to_maths(value, style);
    }
    Maths *fraction = MATHS(MATHS_FRACTION, digits_to_maths(fabs(numerator_of(part)), style),
                            digits_to_maths(part.denominator, style));
    return value < 0 ? MATHS(MATHS_ROW, maths_leaf(MATHS_UPRIGHT, "−"), fraction) : fraction;
}

Maths *amount_to_maths(Amount amount, Style style)
{
    Maths *x = part_to_maths(amount.part[0], style);
    return amount.is_vector ? digits_join_pair(x, part_to_maths(amount.part[1], style), style) : x;
}

char *amount_to_text(Amount amount, Style style)
{
    g_autoptr(Maths) maths = amount_to_maths(amount, style);
    return maths_to_text(maths);
}

static char *part_to_calculator(Scalar part, int digits)
{
    return part.denominator > 0
               ? g_strdup_printf("%d/%d", (int)numerator_of(part), part.denominator)
               : digits_to_calculator(shown(part, digits), MAX(digits, TYPED_DIGITS));
}

char *amount_to_calculator(Amount amount, int digits)
{
    g_autofree char *x = part_to_calculator(amount.part[0], digits);
    g_autofree char *y = part_to_calculator(amount.part[1], digits);
    return amount.is_vector ? g_strdup_printf("(%s, %s)", x, y) : g_strdup(x);
}
