/* Breaks maths into lines. Lengths are in ems. */
#pragma once

#include "draw/typeset/box.h"
#include "formula/maths/maths.h"

/* All the lines, on the baseline of the first. `*lead` is the width before the first relation. */
Box wrap(const Maths *maths, double max_width, double column, double *lead);
