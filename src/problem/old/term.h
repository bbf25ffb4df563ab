/* The algebra that the solver needs: a formula whose leaves are variables, which can be simplified,
 * put into another, and collected in powers of one variable. Terms never change, so they share
 * their branches, and all are freed with their pool. NULL is the term 0. */
#pragma once

#include "formula/tree/formula.h"

enum { MAX_VARIABLES = 64, NO_VARIABLE = -1, NOT_POLYNOMIAL = 99 };

typedef guint64 VariableSet;

static inline VariableSet variable_set(int variable)
{
    return variable != NO_VARIABLE ? G_GUINT64_CONSTANT(1) << variable : 0;
}

/* NO_VARIABLE unless the set has exactly one member. */
int variable_set_get_only(VariableSet set);

typedef struct {
    VariableSet known;
    Amount of[MAX_VARIABLES];
} Values;

typedef struct Term Term;
struct Term {
    FormulaKind kind;
    const Term *left, *right;
    int variable;          /* of a leaf, or else NO_VARIABLE */
    const Quantity *fixed; /* of a leaf that is a number */
    VariableSet variables; /* all that it holds */
};

typedef GPtrArray Pool;

/* The pool takes the memory over, and frees it with g_free(). */
void *pool_keep(Pool *pool, void *memory);

const Term *term_variable(Pool *pool, int variable);
const Term *term_number(Pool *pool, Amount amount, bool is_angle);
const Term *term_constant(Pool *pool, double value); /* ½, or a digit */

/* Joins one or two terms as `kind` says. Zeros, ones and double signs are dropped. */
const Term *term_join(Pool *pool, FormulaKind kind, const Term *left, const Term *right);

static inline VariableSet term_get_variables(const Term *term)
{
    return term != NULL ? term->variables : 0;
}

/* Without what the known values make zero, such as the momentum of a ball at rest. */
const Term *term_prune(Pool *pool, const Term *term, const Values *values);

const Term *term_substitute(Pool *pool, const Term *term, int variable, const Term *replacement);

/* The highest power of the variable, or NOT_POLYNOMIAL; and what multiplies one such power. */
int term_get_degree(const Term *term, int variable);
const Term *term_get_coefficient(Pool *pool, const Term *term, int variable, int power);

/* c₂x² + c₁x + c₀, from the three coefficients. `with_noise` is for calculating, not for
 * showing: it keeps a coefficient that has cancelled to 0, so that its noise still counts. */
const Term *term_polynomial(Pool *pool, const Amount coefficients[3], int variable,
                            bool with_noise);

/* `quantities` gives each variable its symbol. One whose value is not known stays a symbol. */
Formula *term_to_formula(const Term *term, const Values *values, const Quantity *quantities,
                         Style style);

/* Every variable in it must be known. */
Amount term_evaluate(const Term *term, const Values *values);
double term_get_value(const Term *term, const Values *values);
