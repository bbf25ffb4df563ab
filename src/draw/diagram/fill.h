/* Makes the diagram of a problem, be it a book's, an exercise or a scene's collision. */
#pragma once

#include "draw/diagram/diagram.h"
#include "working/findings.h"

typedef struct {
    const Problem *problem;
    const Findings *findings; /* or NULL; a fact that they lack is shown as it was typed */
    size_t step;              /* what a later one finds is hidden */
    const double *values;     /* of the free letters; or NULL */
    bool is_question;         /* the scale must not hint at what is hidden */
    Style style;
} DiagramSource;

Diagram *diagram_new(const DiagramSource *source);
