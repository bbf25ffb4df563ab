/* A problem in words, for a teacher who has not written any. */
#pragma once

#include "problem/solve.h"

/* Prose, with all that is given or assumed, and then what is asked. */
char *wording_dup_statement(const Problem *problem, const Working *solved, Style style);

/* Of Finding, borrowed: those whose cells ask for them. Where nothing at all is asked, they are the
 * velocities that are found. */
GPtrArray *wording_list_sought(const Problem *problem, const Working *solved);

/* Prose: that part of a cell with its unit and without its sign, or else its two components. */
char *wording_dup_size(const Cell *cell, int part, Measure measure, Style style);

/* Whether it was typed with a minus in front: "-3 km/h" or "-2u". */
bool wording_is_negative(const Formula *formula);

/* "m/s", or "" for a plain number. */
const char *wording_get_unit(Measure measure);
