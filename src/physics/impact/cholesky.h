/* Solves a small dense system that is symmetric and positive semidefinite. */
#pragma once

#include <stddef.h>

/* Takes the lower triangle of a size × size matrix, by rows, and destroys it. The right-hand side
 * becomes the solution, which is huge but finite in any direction where the matrix is singular. */
void cholesky_solve(double *matrix, double *vector, size_t size);
