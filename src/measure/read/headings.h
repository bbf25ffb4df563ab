/* The rows of text above a table's numbers. */
#pragma once

#include "formula/typed/units.h"
#include "measure/read/data-file.h"

#define AS_IT_IS ((Unit){.times = 1, .over = 1})

/* Names the columns, from `rows`, which are lists of cells, the nearest last. `filled` is how many
 * cells the first row of numbers has. Gives each column's unit in `units`, and returns how many of
 * the rows, from the first, are only titles. */
guint headings_name_columns(const GPtrArray *rows, guint filled, GArray *columns, Unit *units);

/* The length of a name without its unit and what follows: "x A" of "x A / cm". */
size_t heading_measure_stem(const char *name);
