/* Numbers as they are shown: significant digits, no trailing zeros, no −0, a true minus, and a
 * power of ten for the very large and the very small. */
#pragma once

#include "formula/maths.h"
#include "formula/style.h"

char *digits_to_text(double value, Style style);
char *digits_pair_to_text(double x, double y, Style style);

Maths *digits_to_maths(double value, Style style);
Maths *digits_pair_to_maths(double x, double y, Style style);

/* The user's style before any choice: the default, with the locale's decimal mark. */
Style digits_local_style(void);
