/* Marks the numbers in which one side of a comparison differs from the other. */
#pragma once

#include "derivation/compare/comparison.h"

/* Marks the side's lines and before-after table, and the steps of its working, `one`. */
void differences_mark(ComparisonSide *side, const Working *one, const Working *other);
