/* The kinetic energy of moving balls, as one bar with a share for each. */
#pragma once

#include "draw/picture.h"

/* The full width stands for the energy at the start, so a loss shows as a gap. */
void energy_bar_draw(cairo_t *cr, const Picture *picture, Rect area, const Appearance *appearance);
