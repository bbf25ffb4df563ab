/* A problem in words, for a teacher who has not written any. */
#pragma once

#include "problem/solve.h"

/* Prose, with all that is given or assumed, and then what is asked. */
char *wording_dup_statement(const Problem *problem, const Working *solved, Style style);

/* Of Finding, borrowed: those whose cells ask for them. Where nothing at all is asked, they are the
 * velocities that are found. */
GPtrArray *wording_list_sought(const Problem *problem, const Working *solved);
