/* Units, by all the names that books give them. */
#pragma once

#include "formula/typed/number.h"

/* A value in this unit × times / over is in SI units or degrees. */
typedef struct {
    double times, over;
    bool is_share; /* per cent */
} Unit;

#define SI_UNIT ((Unit){.times = 1, .over = 1})
#define RADIAN ((Unit){.times = 180, .over = G_PI})

/* Finds the longest unit of `measure` that plain text starts with, and returns its length in
 * bytes, or 0 if there is none. */
size_t units_match(const char *text, Measure measure, Unit *unit);

/* Says why `name` is no unit of `measure`, and returns false. */
bool units_refuse(const char *name, Measure measure, GError **error);
