/* A measured number, with its standard uncertainty. */
#pragma once

#include "formula/maths/maths.h"
#include "formula/style.h"
#include "formula/typed/cell.h"

typedef struct {
    double value; /* NAN if it is not known */
    double error; /* 0 if none was stated */
} Estimate;

/* The error is that of each component. */
typedef struct {
    Vec2 value;
    double error;
} VectorEstimate;

#define NO_ESTIMATE ((Estimate){.value = NAN})
#define NO_VECTOR_ESTIMATE ((VectorEstimate){.value = {NAN, 0}})

/* Beyond this a square or a product could overflow, and no lab measures it. */
#define LARGEST_READING 1e15

/* An unknown value passes. */
bool estimate_check(Estimate estimate, GError **error);

/* These read "0.482 ± 0.01", "512 +/- 1 g" and "0.5 m/s ± 2 %". A unit on one side alone holds
 * for both. On failure the result is left as it was. */
bool estimate_parse(const char *text, Measure measure, CommaRule comma, Estimate *estimate,
                    GError **error);
bool estimate_parse_velocity(const char *text, CommaRule comma, VectorEstimate *velocity,
                             GError **error);

/* Its x is NAN unless the cell is all numbers. */
Vec2 estimate_get_cell_vector(const Cell *cell);

/* The value down to the last digit that its error makes worth writing. */
double estimate_round(Estimate estimate);

/* The value down to that digit, zeros included. With no error it has the style's digits. */
char *estimate_dup_value_text(Estimate estimate, Style style);
/* "0.250 ± 0.003" */
char *estimate_dup_text(Estimate estimate, Style style);
/* The same, with "(x, y)" for the value in a plane. */
char *estimate_dup_vector_value_text(VectorEstimate vector, bool in_plane, Style style);
char *estimate_dup_vector_text(VectorEstimate vector, bool in_plane, Style style);
Maths *estimate_to_maths(Estimate estimate, Style style);
