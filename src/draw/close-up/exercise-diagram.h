/* The diagram that goes with a problem's statement. */
#pragma once

#include "draw/picture.h"

/* It has the velocities before or, from the recombine step on, those after. Only what is drawn
 * decides the scale, so the first kind does not hint at the answer. */
void problem_figure_draw(cairo_t *cr, const Picture *picture, Rect bounds,
                         const Appearance *appearance);
