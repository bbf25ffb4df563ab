/* Sketches one moment of a diagram, about the origin. */
#pragma once

#include "draw/diagram/sketch.h"

/* In ems: from a body to its arrow on a line, and the height of a line of words. */
#define ARROW_GAP 0.85
#define TEXT_LINE 1.45

/* Of a `length`. */
#define LONGEST_ARROW 2.1

typedef struct {
    double em;
    double radius; /* of the largest body */
    double length; /* the same measure for what lies along a line, which may have more room */
    bool is_brief; /* a velocity goes without its symbol */
} StillSize;

/* Returns the extent of all that any step may draw, so that it holds still from one to the next.
 * With `has_captions` there is room to write the names and masses. */
Rect still_sketch(const Diagram *diagram, unsigned moment, StillSize size, bool has_captions,
                  Sketch *sketch);
