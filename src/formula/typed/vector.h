/* Typed velocities and directions, any part of which may be "?". */
#pragma once

#include "formula/typed/number.h"

typedef enum {
    VECTOR_SINGLE,     /* "3" or "?": only part[0] was typed, and part[1] is 0 */
    VECTOR_COMPONENTS, /* x and y: "3,4", "(3 m/s, 4 m/s)", "<3,4>", "3i+4j" */
    VECTOR_POLAR,      /* size and degrees: "5@30", "5 m/s at 30° north of east", "5 m/s west" */
} VectorForm;

typedef struct {
    VectorForm form;
    TypedNumber part[2];
} TypedVector;

/* On failure the vector is left as it was. */
bool vector_read_velocity(const char *text, CommaRule comma, TypedVector *vector, GError **error);

/* An angle, which comes as VECTOR_POLAR with a size of 1, or components that are not both 0. */
bool vector_read_direction(const char *text, CommaRule comma, TypedVector *vector, GError **error);

/* An impulse or a force with its direction. Components need brackets, or i and j. */
bool vector_read_push(const char *text, Measure measure, CommaRule comma, TypedVector *vector);

/* Its x and y, if it has no unknown part. */
Vec2 vector_get_value(TypedVector vector);
bool vector_has_unknown(TypedVector vector);
