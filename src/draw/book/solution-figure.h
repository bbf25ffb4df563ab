/* A problem as a book's figure: what is given, and what the working has found so far. */
#pragma once

#include "draw/book/book-figure.h"
#include "problem/solution.h"

/* As it stands once that step has been shown. Without a solution it has only what was typed. */
BookFigure solution_figure_new(const Facts *facts, const Solution *solution, size_t step,
                               Style style);
