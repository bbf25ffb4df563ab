/* A given value as a statement quotes it. */
#pragma once

#include "formula/typed/cell.h"

/* The whole cell, with its unit. */
char *cell_to_prose(const Cell *cell, Measure measure, Style style);

/* That part of a cell with its unit and without its sign, or else its two components. */
char *cell_size_to_prose(const Cell *cell, int part, Measure measure, Style style);

/* Whether it was typed with a minus in front: "-3 km/h" or "-2u". */
bool cell_part_has_minus(const Formula *formula);
