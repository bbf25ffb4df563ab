/* Sets maths on one line, by the rules of TeX and the measures of the maths font. */
#pragma once

#include "draw/typeset/box.h"
#include "formula/maths/maths.h"

/* At any scale, a fraction's rule stays level with the signs of full-sized maths. */
Box compose(const Maths *maths, double scale);

/* A full-sized fraction of parts that are set already. It is wider than they by its margins. */
#define FRACTION_MARGINS 0.24
Box compose_fraction(const Box *above, const Box *below);

/* The space between two neighbours in a row, in ems. */
double compose_space(const Maths *left, const Maths *right);
