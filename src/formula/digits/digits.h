/* Numbers as they are shown: significant digits, no trailing zeros, no −0, a true minus, and a
 * power of ten for the very large and the very small. */
#pragma once

#include "formula/maths/maths.h"
#include "formula/style.h"

/* Enough to tell any double from its neighbours. */
enum { ALL_DIGITS = 17 };

/* A given that is exact in this many digits is taken to have been typed. */
enum { TYPED_DIGITS = MAX_DIGITS };

char *digits_to_text(double value, Style style);
char *digits_pair_to_text(double x, double y, Style style);

Maths *digits_to_maths(double value, Style style);
Maths *digits_pair_to_maths(double x, double y, Style style);

/* Writes (x, y), taking both over. */
Maths *digits_join_pair(Maths *x, Maths *y, Style style);

/* As typed into a calculator, in any locale: "-1.5e-7". */
char *digits_to_calculator(double value, int digits);

/* The value that a reader of these digits has. A half goes away from zero, and so does a value
 * within `noise` of one. A number that is written out is never rounded above its units. */
double digits_round(double value, int digits);
double digits_round_noisy(double value, double noise, int digits);

/* What one in the last digit shown is worth. The value is not 0. */
double digits_last_place(double value, int digits);

/* For a given, such as a mass: whether it was typed, and the style that then shows all of it. */
bool digits_look_typed(double value);
Style digits_as_typed(double value, Style style);

/* The user's style before any choice: the default, with the locale's decimal mark. */
Style digits_local_style(void);
