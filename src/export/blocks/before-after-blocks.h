/* The before-and-after table. */
#pragma once

#include "export/blocks/block.h"

/* As it stands at the picture's step, with "?" for what is still to be derived. It is made smaller
 * where the column is too narrow. Returns its width. */
double column_add_before_after(const Column *column, const Picture *picture);
