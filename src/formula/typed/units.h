/* Units, by all the names that books give them. */
#pragma once

#include "formula/maths/maths.h"
#include "formula/typed/number.h"

/* A value in this unit × times / over is in SI units or degrees. */
typedef struct {
    double times, over;
    bool is_share;    /* per cent */
    const char *name; /* as it was typed, in `length` bytes of the plain text */
    size_t length;
} Unit;

#define DEGREE ((Unit){.times = 1, .over = 1, .name = "°", .length = sizeof "°" - 1})
#define RADIAN ((Unit){.times = 180, .over = G_PI, .name = "rad", .length = 3})

/* A momentum is read as an impulse is, but has its own unit. */
#define MEASURE_MOMENTUM ((Measure)(MEASURE_STIFFNESS + 1))

/* The one that results are in: "m/s", or "" for a plain number. */
const char *measure_get_unit(Measure measure);

/* Finds the longest unit of `measure` that plain text starts with, and returns its length in
 * bytes, or 0 if there is none. */
size_t units_match(const char *text, Measure measure, Unit *unit);

/* The same for a unit of any measure. */
size_t units_match_any(const char *text, Unit *unit);

Maths *units_to_maths(Unit unit);

/* Says why `name` is no unit of `measure`, and returns false. */
bool units_refuse(const char *name, Measure measure, GError **error);
