/* Applies a model's equations until nothing more follows: one that has a single unknown if there is
 * such a one, or else several together. Each root of an equation starts a trail of its own. */
#pragma once

#include "problem/old/model.h"

/* An equation as it stood when it was used, without the terms that were zero. */
typedef struct {
    const Equation *equation;
    const Term *left, *right;
    VariableSet unknowns;
    int variable; /* that it was rearranged for */
    /* In an elimination: that variable in terms of the one that is kept, as shown and with noise.
     */
    const Term *expression, *noisy;
} Link;

enum { MAX_LINKS = 12 };

/* Each link but the last writes one more unknown in terms of `variable`. The last, with those put
 * into it, is a polynomial equation in that variable alone. */
typedef struct {
    int variable;
    Link links[MAX_LINKS];
    size_t count;
    const Term *left, *right; /* the last link, after that substitution */
    Amount coefficients[3];   /* of right − left, or its opposite; a quadratic's highest is 1 */
} Elimination;

typedef struct {
    Link link;
    const Term *formula; /* for the link's variable */
    const Term *other;   /* the root that another trail takes */
    bool has_other;
    const Elimination *elimination; /* that found it, or that it goes back through; or NULL */
    VariableSet needs;              /* the known variables that it rests on */
} Deduction;

typedef struct {
    Values values;
    Deduction deductions[MAX_VARIABLES];
    size_t count;
    const Equation *rootless; /* that no real number satisfies, which ended the trail; or NULL */
} Trail;

/* Of Trail; never empty. */
GPtrArray *deduce(Model *model);

/* NULL for what is given, or not found. */
const Deduction *trail_find(const Trail *trail, int variable);

static inline bool trail_knows(const Trail *trail, VariableSet variables)
{
    return (variables & ~trail->values.known) == 0;
}

/* The value of a formula in the notation of rules.h, or NAN if the trail does not fix it. */
double old_trail_measure(Model *model, const Trail *trail, const char *source, Slot slot);

/* In degrees, or NAN. On a line it is 0 or 180. */
double trail_get_normal(Model *model, const Trail *trail);

/* The equation with one form of its right side, as it stands on these values. */
Link link_new(Model *model, const Equation *equation, size_t form, const Values *values);

/* left − right, cleared of a denominator that holds an unknown. */
const Term *link_get_difference(Pool *pool, const Link *link);

/* The formula for an unknown in which the link is linear, if its coefficient is known and not 0. */
bool link_rearrange(Pool *pool, const Link *link, int variable, const Values *values,
                    const Term **formula);

/* The shortest way to solve several equations together, or NULL. */
const Elimination *eliminate(Model *model, const Values *values, bool use_all);
