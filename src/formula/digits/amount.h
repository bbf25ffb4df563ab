/* A number or a vector that knows how far rounding may have moved it. That is what tells a zero
 * that came out as 1e-17 from a value that is truly that small. */
#pragma once

#include "formula/maths/maths.h"
#include "formula/style.h"

typedef struct {
    double value;
    double noise;    /* a bound on the rounding error in the value */
    double size;     /* what the value would be, had nothing cancelled in its formula */
    bool typed;      /* a given or a short exact result, which is never shown rounded */
    bool exact;      /* it is a simple given or comes from them alone, and is shown with no loss */
    int denominator; /* of the fraction as which it is shown; 0 for a decimal */
} Scalar;

typedef struct {
    Scalar part[2]; /* x and y; a scalar is part[0], and its part[1] is 0 */
    bool is_vector;
} Amount;

/* `noise` is any beyond that of being a double. A value within it is 0. */
Amount amount_scalar(double value, double noise);
Amount amount_vector(double x, double y, double noise);

/* The same amount as a given: a part that looks typed is shown as it was typed. */
Amount amount_given(Amount amount);

/* The same for a given that was typed as a fraction, and so stays one: 1/2, not 0.5. */
Amount amount_given_fraction(Amount amount);

/* A given in a working that writes fractions. One with no decimal form, such as 1/3, becomes a
 * fraction. It is exact if it is a fraction or as simple as 2.5. */
Amount amount_with_fractions(Amount given);

/* A result of exact amounts. It is exact too if it is a short decimal or a simple fraction. */
Amount amount_keep_exact(Amount result);

/* The same vector with no fraction that was found beside a decimal. */
Amount amount_match_parts(Amount vector);

bool amount_has_fraction(Amount amount);
bool amount_has_found_fraction(Amount amount); /* and not one that was given */
Amount amount_as_fraction(Amount amount);      /* as far as it is a simple one */
Amount amount_as_decimal(Amount amount);

bool amount_is_zero(Amount amount);

/* Equal, but for noise. */
bool amount_agrees(Amount a, Amount b);

/* The amount as it is shown, and whether that differs from it. */
Amount amount_round(Amount amount, int digits);
bool amount_is_rounded(Amount amount, int digits);

/* Whether what a calculator shows is near enough to `result` at these digits: within two in the
 * last place or, of a zero, within one in the last place of what cancelled. */
bool amount_comes_near(Amount keyed, Amount result, int digits);

/* The fewest digits, `digits` or more, at which the terms add up to their total in that way. */
int amount_choose_digits(const Amount *terms, size_t count, Amount total, int digits);

Maths *amount_to_maths(Amount amount, Style style);
char *amount_to_text(Amount amount, Style style);
char *amount_to_calculator(Amount amount, int digits);
