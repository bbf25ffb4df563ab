/* A number or a vector that knows how far rounding may have moved it. That is what tells a zero
 * that came out as 1e-17 from a value that is truly that small. */
#pragma once

#include "formula/maths/maths.h"
#include "formula/style.h"

typedef struct {
    double value;
    double noise; /* a bound on the rounding error in the value */
    double size;  /* what the value would be, had nothing cancelled in its formula */
    bool typed;   /* a given, which is never shown rounded */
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

bool amount_is_zero(Amount amount);

/* Equal, but for noise. */
bool amount_agrees(Amount a, Amount b);

/* The amount as it is shown, and whether that differs from it. */
Amount amount_round(Amount amount, int digits);
bool amount_is_rounded(Amount amount, int digits);

Maths *amount_to_maths(Amount amount, Style style);
char *amount_to_text(Amount amount, Style style);
char *amount_to_calculator(Amount amount, int digits);
