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

/* A number of a problem, where the way that it was typed matters too. */
typedef struct {
    double value;
    bool unknown;      /* typed as "?", and then the value is 0 */
    bool is_fraction;  /* typed as "1/4", not as "0.25" */
    bool is_share;     /* typed in per cent, so that "40%" of an energy has the value 0.4 */
    bool is_converted; /* from a unit that is not SI */
} TypedNumber;

/* As number_parse, but it also takes "?", and an energy in per cent. */
bool number_read(const char *text, Measure measure, CommaRule comma, TypedNumber *number,
                 GError **error);

struct Cell;
TypedNumber number_from_cell(const struct Cell *cell, int part);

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
