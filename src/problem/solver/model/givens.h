/* A problem's cells and relations, read, with its letters numbered. */
#pragma once

#include "formula/algebra/algebra.h"
#include "problem/solve.h"

#define GRAVITY_LETTER "g"

typedef struct {
    Quantity leaf;   /* its `variable` counts from 1, and an angle takes two numbers */
    unsigned order;  /* in which the letters are first met; answers are in the early ones */
    unsigned asked;  /* its place in `find`, from 1; or 0 */
    QuantityId cell; /* the first that it fills alone, if there is one */
    bool is_size;    /* it is, by itself, something that must be more than zero */
} GivenLetter;

typedef struct {
    Constraint constraint;
    unsigned entry; /* of `where`, from 1 */
} GivenRelation;

typedef struct {
    const Problem *problem;
    Problem *with_gravity; /* the problem, where g has been put into its blank cell; else NULL */
    const Origin *origin;  /* or NULL */
    BallNames *names;
    Cell **cells;      /* one for each fact */
    GArray *relations; /* of GivenRelation */
    GivenLetter letters[MOST_LETTERS];
    unsigned letter_count;
    int variable_count;     /* that the letters take */
    bool is_simple;         /* its numbers are an exercise's, and not measured */
    bool is_whole;          /* and none of them has a decimal point */
    bool hides_gravity;     /* g is a letter only in the working, and the findings have its value */
    double least, greatest; /* of its numbers, but for zero */
} Givens;

/* Borrows the problem and the origin. */
Givens *givens_new(const Problem *problem, const Origin *origin, Blame *blame, GError **error);
void givens_free(Givens *givens);

/* NULL where it is blank. */
const Cell *givens_get(const Givens *givens, QuantityId id);

/* The variables in a formula, which may be NULL. An angle's is that of its cosine. */
Set formula_get_variables(const Formula *formula);

static inline bool formula_has_variables(const Formula *formula)
{
    return set_count(formula_get_variables(formula)) > 0;
}

/* Whether an angle stands in it outside any sine, cosine or tangent. */
bool formula_has_bare_angle(const Formula *formula);

/* Of a formula that has no letters; else NAN. */
double formula_get_number(const Formula *formula);

/* Whether the cell is that number. It may be NULL. */
bool cell_is(const Cell *cell, double value);

/* The letters in `find`. */
Set givens_get_asked(const Givens *givens);

/* Sets the error, with the fact's name before it if `blame` has one, and returns false. */
bool givens_refuse(const Problem *problem, const Blame *blame, ProblemError code,
                   const char *message, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Givens, givens_free)
