/* Numbers as they are shown: significant digits, no trailing zeros, no −0, a true minus, and a
 * power of ten for the very large and the very small. */
#pragma once

#include "formula/maths.h"
#include "formula/style.h"

/* Enough to tell any double from its neighbours. */
enum { ALL_DIGITS = 17 };

char *digits_to_text(double value, Style style);
char *digits_pair_to_text(double x, double y, Style style);

Maths *digits_to_maths(double value, Style style);
Maths *digits_pair_to_maths(double x, double y, Style style);

/* Writes (x, y), taking both over. */
Maths *digits_join_pair(Maths *x, Maths *y, Style style);

/* As typed into a calculator, in any locale: "-1.5e-7". */
char *digits_to_calculator(double value, int digits);

/* The value that a reader of these digits has. */
double digits_round(double value, int digits);

/* The user's style before any choice: the default, with the locale's decimal mark. */
Style digits_local_style(void);
