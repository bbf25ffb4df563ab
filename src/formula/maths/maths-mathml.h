/* Maths for web pages and word processors. */
#pragma once

#include "formula/maths/maths.h"

typedef struct {
    /* Browsers do not break MathML. This gives a run of <math> elements, cut before each relation
     * and each term of a sum, between which a web page can break the line. */
    bool in_pieces;
    /* The class for a quantity, or NULL for none. With it, what is marked has the class "marked".
     */
    char *(*dup_class)(QuantityId quantity, const void *data);
    const void *data;
} MathmlOptions;

/* A whole <math> element, which is well formed both as XML and as HTML. */
char *maths_to_mathml(const Maths *maths, MathmlOptions options);

/* A list of Maths as the rows of one <math> element, which is all that a word processor pastes. */
char *maths_lines_to_mathml(const GPtrArray *lines);
