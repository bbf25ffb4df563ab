/* The reader's choices of how working is written. */
#pragma once

#include <stdbool.h>

enum { MIN_DIGITS = 2, DEFAULT_DIGITS = 4, MAX_DIGITS = 8 };

typedef enum { METHOD_VECTOR, METHOD_SLOPE, METHOD_BOTH } Method;

typedef enum {
    NOTATION_PRIME, /* v and v′ */
    NOTATION_UV,    /* u and v */
    NOTATION_IF,    /* subscripts i and f */
} Notation;

typedef struct {
    Method method;
    Notation notation;
    int digits;         /* significant */
    bool decimal_comma; /* and then ";" between components */
    bool on_a_line;     /* a head-on collision is worked in signed numbers, not in the six steps */
    bool fractions;     /* givens and results that are simple fractions are written as such */
} Style;

#define DEFAULT_STYLE ((Style){.digits = DEFAULT_DIGITS})
