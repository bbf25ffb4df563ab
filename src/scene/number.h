/* The one parser of typed numbers, for every field and option. Results are in SI units and degrees.
 */
#pragma once

#include "physics/world.h"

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

/* "x", "x,y" or "speed@degrees". */
bool number_parse_velocity(const char *text, CommaRule comma, Vec2 *velocity, GError **error);

/* The shortest text that reads back as the same double, with a point whatever the locale. */
char *number_to_exact_text(double value);

/* Undoes the last bits that arithmetic on short decimals leaves: 0.1 + 0.2 becomes 0.3. */
double number_tidy(double value);
