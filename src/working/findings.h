/* What the solver has made of a problem: the value of each fact, and the letters left free. */
#pragma once

#include "base/vec2.h"
#include "formula/tree/formula.h"

typedef enum { KNOWN_GIVEN, KNOWN_ASSUMED, KNOWN_FOUND } Knowledge;

/* A fact whose value is known. A body has a velocity, a momentum and an energy at the start and
 * after each stage that it takes part in, and each member of a stuck body has those of the whole.
 */
typedef struct {
    QuantityId id;
    Knowledge known_as;
    bool is_sought;
    size_t step;   /* the index of the step that finds it; 0 for what is given or assumed */
    Maths *symbol; /* "v₁′" */
    Maths *value;  /* in the question's form, with its unit: "0.9899 m/s" or "u(9e + 2)/7" */
    bool is_rounded;
    /* In SI units and degrees, and in the free letters. A vector has x and y, even on a line. */
    Formula *part[2];
} Finding;

typedef struct {
    Formula *end[2]; /* NULL at infinity; it may hold another free letter */
    bool includes[2];
} Interval;

/* A letter that the facts leave open. */
typedef struct {
    char name[LETTER_SIZE];
    bool is_angle;
    double least, most; /* for a slider, and for the ends of a number line */
    double usual;       /* together, these are values at which the whole story happens */
    GArray *range;      /* of Interval, where it was asked for and could be decided; else NULL */
} FreeLetter;

typedef struct {
    char name[LETTER_SIZE];
    Formula *value;
} FoundLetter;

/* A stage happens only if its formula is above zero, or where `may_be_zero` not below it. */
typedef struct {
    unsigned stage;
    Formula *formula;
    bool may_be_zero;
} Proviso;

typedef struct {
    GArray *facts;    /* of Finding */
    GArray *found;    /* of FoundLetter: those asked for first, in order */
    GArray *letters;  /* of FreeLetter */
    GArray *provisos; /* of Proviso: those that depend on the free letters */
    char *answer;     /* prose */
    GPtrArray *notes; /* of prose: what was assumed, and what is odd. The steps have them too. */
} Findings;

Findings *findings_new(void);
void findings_free(Findings *findings);

/* NULL if the facts do not fix it. */
const Finding *findings_get(const Findings *findings, QuantityId id);

/* `values` has a number for each free letter, in their order, or is NULL for the usual ones. */
double findings_evaluate(const Findings *findings, const Formula *formula, const double *values);
/* A number is x. */
Vec2 findings_get_value(const Findings *findings, const Finding *finding, const double *values);

/* The first stage that does not happen at these values; or 0 if they all do. */
unsigned findings_find_missed_stage(const Findings *findings, const double *values);
