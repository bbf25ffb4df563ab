/* An equation of the algebra, set out by its unknowns. */
#pragma once

#include "problem/solver/writing/writer.h"

/* 3a + 4b = 2u. With a square in it, all is on the left. */
void writer_collect(const Writer *writer, const Expr *equation, Formula *sides[2]);

/* What a variable of the first degree comes to, in the other unknowns. */
Formula *writer_isolate(const Writer *writer, const Expr *equation, int variable);
