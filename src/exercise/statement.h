/* Keeps the values in a teacher's own statement the same as those that its key is worked with. */
#pragma once

#include "problem/solve.h"

/* A value in the statement that the problem does not have, where the statement lacks a given of the
 * same kind. One of the two has been changed without the other. */
typedef struct {
    QuantityId id;
    char *stated, *given; /* plain text, with their units and no signs */
    bool is_single;       /* it is the whole of its cell, and could be typed there */
} Mismatch;

/* NULL if they agree. The statement may quote what has been found, too. */
Mismatch *statement_find_mismatch(const Problem *problem, const Findings *findings);
void mismatch_free(Mismatch *mismatch);

/* Gives the problem the stated value, with the sign that its cell had. It must be single. */
void mismatch_take_stated(const Mismatch *mismatch, Problem *problem);

/* After a change to that fact, puts its value in the statement, if only one place can be meant. */
void statement_follow(Problem *problem, QuantityId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mismatch, mismatch_free)
