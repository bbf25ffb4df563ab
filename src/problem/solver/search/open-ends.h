/* What is still open on a trail, and what can be done when no equations will go further. */
#pragma once

#include "problem/solver/search/trail.h"

typedef struct {
    Rows rows;
    int equations[MOST_ROWS]; /* of each row */
    Set unknown;              /* with the letters that the facts tie to earlier ones */
} OpenEnds;

void open_ends_find(OpenEnds *ends, const Trail *trail);

/* Adds to the premises the fewest assumptions, in their order, that fix as much of what is sought
 * as can be fixed. Returns whether there are any. */
bool open_ends_assume(OpenEnds *ends, const Trail *trail, Set sought, Premises *premises);

/* Leaves open the last letter that was asked for and is not fixed, if there is one. */
bool open_ends_free_letter(const OpenEnds *ends, Trail *trail);

int open_ends_suggest(OpenEnds *ends, const Trail *trail, Set sought);
