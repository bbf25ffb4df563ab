/* One fact of a problem, from its findings or else from its cell. */
#pragma once

#include "draw/diagram/fill.h"

typedef struct {
    bool is_known;
    bool is_stated; /* it was given or asked for */
    bool is_assumed;
    bool is_hidden;
    Vec2 value;     /* y is up, and a number is x */
    double degrees; /* of a vector that was typed with a direction; else NAN */
} SourceValue;

SourceValue source_get_value(const DiagramSource *source, QuantityId id);

/* It reads "?" if nothing is known of it. */
DiagramFact source_write_fact(const DiagramSource *source, QuantityId id, Diagram *diagram);

/* The direction of a vector as it was typed, if that is an angle to mark. */
DiagramFact source_write_angle(const DiagramSource *source, QuantityId id, Diagram *diagram);
