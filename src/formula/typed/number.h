/* The one parser of typed numbers, for every field and option. Results are in SI units and degrees.
 */
#pragma once

#include "base/vec2.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    MEASURE_PLAIN,
    MEASURE_MASS,
    MEASURE_LENGTH,
    MEASURE_TIME,
    MEASURE_SPEED,
    MEASURE_ANGLE,
    MEASURE_ACCELERATION,
    MEASURE_FORCE,
    MEASURE_IMPULSE, /* or momentum */
    MEASURE_ENERGY,
    MEASURE_STIFFNESS,
} Measure;

typedef enum {
    COMMA_SEPARATES,  /* on the command line, where "2,5" is a vector */
    COMMA_IF_CLEAR,   /* "2,5" is 2.5, and "1,000" is ambiguous */
    COMMA_IS_DECIMAL, /* as the locale says, and then "1.000" is ambiguous */
} CommaRule;

/* The rule for a field of the window, in the user's locale. */
CommaRule number_get_comma_rule(void);

/* On failure the result is left as it was. */
bool number_parse(const char *text, Measure measure, CommaRule comma, double *value,
                  GError **error);

/* The command line reads by COMMA_SEPARATES in every locale. Where decimals take a comma, this
 * refuses what its user may have meant otherwise: "2,5" and "1.200". */
bool number_check_argument(const char *text, bool decimal_comma, GError **error);

/* For a comma that could part two components or mark decimals. Returns false. */
bool number_refuse_comma(GError **error);

/* Undoes the last bits that arithmetic on short decimals leaves: 0.1 + 0.2 becomes 0.3. */
double number_tidy(double value);

/* The least of 1, 2 or 5 times a power of ten that is no smaller than `least`. */
double number_round_step(double least);

/* The nearest multiple of `step`, tidy. */
double number_round(double value, double step);
