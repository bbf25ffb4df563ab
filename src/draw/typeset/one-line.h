/* Maths for a place that is one line high. */
#pragma once

#include "formula/maths/maths.h"

/* Whether it is a row with a node of that kind on its line, and so not in brackets or the like. */
bool maths_row_holds(const Maths *maths, MathsKind kind);

/* A copy with each fraction written with a stroke. NULL gives NULL. */
Maths *maths_dup_on_one_line(const Maths *maths);
