/* Digits, with their groups, decimal mark and power of ten. Private to this folder. */
#pragma once

#include "formula/typed/reader.h"

/* "1 200.5", "1e-3" or "10^3", and with `allow_times` "2 × 10^3". It has no sign. */
bool decimal_take(Reader *reader, bool allow_times, double *value);

/* Whether the mark after the digits at `at` could be one of thousands, as in "1,200". */
bool decimal_is_grouped(const char *at, char mark);

/* Fails with both meanings of such a number. */
bool decimal_refuse_grouped(Reader *reader, const char *at);
