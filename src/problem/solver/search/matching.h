/* What a set of equations can fix, judged only by which unknowns stand in which. */
#pragma once

#include "formula/algebra/variable-set.h"

enum { MOST_ROWS = 256, MOST_IN_BLOCK = 16 };

/* The unknowns of each equation. */
typedef struct {
    Set list[MOST_ROWS];
    int count;
} Rows;

/* The most equations that can each be given an unknown of their own, from those `allowed`. */
int rows_get_rank(const Rows *rows, Set allowed);

/* In how many ways the `sought` can still vary, where all the `unknown` are free to. */
int rows_count_freedom(const Rows *rows, Set unknown, Set sought);

/* The fewest equations that hold only as many unknowns, the earliest among equals. Returns how
 * many there are, which is 0 if there are none. */
int rows_find_block(const Rows *rows, Set unknown, int block[MOST_IN_BLOCK]);
