/* What a formula holds, and new formulas from old ones. */
#pragma once

#include "formula/tree/formula.h"

/* Gives what is to stand for a node, or NULL to keep it and look at its parts. */
typedef Formula *(*Replacer)(const Formula *node, const void *context);

Formula *formula_replace(const Formula *formula, Replacer replace, const void *context);

/* Without its zeros, its factors of 1 and its double signs. Takes the formula over. */
Formula *formula_simplify(Formula *formula);

/* The same, but a value keeps its sign, as it must in 2 × (−3). */
Formula *formula_prune(Formula *formula);

/* Whether it is that number, as a plain constant. */
bool formula_is(const Formula *formula, double value);

bool formula_is_vector(const Formula *formula);
/* Whether an unknown leaf is in it: any, or the letter of that name. The formula may be NULL. */
bool formula_has_unknown(const Formula *formula, const char *name);

/* How often the solver's variable with that number stands in it. */
int formula_count_variable(const Formula *formula, int variable);

/* Solves left = right for a variable that stands in it once. A square root is taken as positive
 * unless `is_negative`. NULL where the variable is inside anything but arithmetic. */
Formula *formula_rearrange(const Formula *left, const Formula *right, int variable,
                           bool is_negative);
