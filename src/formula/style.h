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

/* What a class may not have met yet. Mass, velocity and momentum it always has. */
typedef enum {
    IDEA_CONSERVATION = 1 << 0, /* that the total momentum is kept */
    IDEA_IMPULSE = 1 << 1,      /* and the change of momentum */
    IDEA_FORCE = 1 << 2,        /* and the time of contact */
    IDEA_ENERGY = 1 << 3,
    IDEA_RESTITUTION = 1 << 4,
    IDEA_CENTRE_OF_MASS = 1 << 5, /* and the reduced mass */
} Idea;

enum { IDEA_COUNT = 6 };

typedef struct {
    Method method;
    Notation notation;
    int digits;         /* significant */
    bool decimal_comma; /* and then ";" between components */
    bool on_a_line;     /* a head-on collision is worked in signed numbers, not in the six steps */
    bool fractions;     /* givens and results that are simple fractions are written as such */
    unsigned unmet;     /* the Ideas that are named nowhere */
} Style;

static inline bool style_has_met(const Style *style, Idea idea)
{
    return !(style->unmet & idea);
}

#define DEFAULT_STYLE ((Style){.digits = DEFAULT_DIGITS})
