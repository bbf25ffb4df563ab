/* Paints a plot that is a number line. */
#pragma once

#include "draw/plot/plot.h"

void number_line_draw(cairo_t *cr, const Plot *plot, Rect area, const Appearance *appearance);
