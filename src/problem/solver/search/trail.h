/* One way through a model: what has been found so far, and how. */
#pragma once

#include "problem/solver/search/block.h"

/* A block of equations, solved. */
typedef struct Deduction Deduction;
struct Deduction {
    const Deduction *earlier;
    int equations[MOST_IN_BLOCK], count;
    const Expr *forms[MOST_IN_BLOCK];
    Set found;
    Values before, after;
    const Move *last;
};

typedef enum {
    EQUATION_STALE, /* something in it has been found since it was last looked at */
    EQUATION_OPEN,
    EQUATION_NEEDLESS, /* the others say the same */
    EQUATION_CONTRARY, /* they say otherwise, though perhaps only by a book's rounding */
    EQUATION_TOO_HARD,
    EQUATION_DONE,
} EquationState;

typedef struct {
    EquationState state;
    const Expr *form;
    Set variables; /* of its factors that can be zero; an angle is its cosine, and signs are left
                      out */
} Standing;

enum { MOST_CONDITIONS = 256 };

typedef struct {
    const Model *model;
    Algebra *algebra;
    Values values;
    Set unknown; /* still; a letter that is not asked for is never among them */
    Set freed;   /* letters that were asked for, and that the facts leave open */
    Standing standings[MOST_ROWS];
    const Expr *tests[MOST_CONDITIONS]; /* each condition's left less its right, once it is known */
    const Deduction *last;
    int depth;
    double misfit; /* the greatest share by which a law that was not needed is out */
    int misfit_equation;
    double point[MOST_VARIABLES]; /* values of the free letters at which the story happens */
} Trail;

/* NULL if it has no value; it may still hold unknowns. */
const Expr *trail_evaluate(const Trail *trail, const Formula *formula);

const Expr *trail_get_value(const Trail *trail, int variable);
/* The variables that a formula rests on and that are still unknown, signs included. */
Set trail_list_missing(const Trail *trail, const Formula *formula);

bool trail_knows(const Trail *trail, int variable);

/* A formula's value at the trail's point, in degrees for an angle. */
double trail_measure(const Trail *trail, const Formula *formula, const double *point);

/* The letters that have no value. */
Set trail_list_free_letters(const Trail *trail);

/* By what share of its terms the equation is out. */
double trail_find_misfit(const Trail *trail, const Equation *equation);

/* Whether a test of this value passes. */
static inline bool condition_holds(const Condition *condition, double value)
{
    return value > 0 || (value == 0 && condition->may_be_equal);
}

static inline const Equation *trail_get_equation(const Trail *trail, int index)
{
    return &g_array_index(trail->model->equations, Equation, index);
}

static inline const Condition *trail_get_condition(const Trail *trail, int index)
{
    return &g_array_index(trail->model->conditions, Condition, index);
}

/* Notes on each root that the trail took why it is dropped or, with NULL, that it is kept. */
void trail_mark_roots(const Trail *trail, const Condition *fault);
