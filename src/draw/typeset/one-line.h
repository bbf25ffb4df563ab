/* Maths for a place that is one line high. */
#pragma once

#include "formula/maths/maths.h"

/* A copy with each fraction written with a stroke. NULL gives NULL. */
Maths *maths_dup_on_one_line(const Maths *maths);
