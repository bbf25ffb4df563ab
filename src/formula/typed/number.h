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
} Measure;

typedef enum {
    COMMA_SEPARATES,  /* on the command line, where "2,5" is a vector */
    COMMA_IF_CLEAR,   /* "2,5" is 2.5, and "1,000" is ambiguous */
    COMMA_IS_DECIMAL, /* as the locale says */
} CommaRule;

/* On failure the result is left as it was. */
bool number_parse(const char *text, Measure measure, CommaRule comma, double *value,
                  GError **error);

/* "x", "x,y" or "speed@degrees". Only the last sets `polar`. */
bool number_parse_velocity(const char *text, CommaRule comma, Vec2 *velocity, Polar *polar,
                           GError **error);

/* Undoes the last bits that arithmetic on short decimals leaves: 0.1 + 0.2 becomes 0.3. */
double number_tidy(double value);

/* The least of 1, 2 or 5 times a power of ten that is no smaller than `least`. */
double number_round_step(double least);

/* The nearest multiple of `step`, tidy. */
double number_round(double value, double step);
