/* Sets maths on one line, by the rules of TeX and the measures of the maths font. */
#pragma once

#include "draw/type/box.h"
#include "formula/maths.h"

Box compose(const Maths *maths);

/* The space between two neighbours in a row, in ems. */
double compose_space(const Maths *left, const Maths *right);
