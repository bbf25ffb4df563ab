/* A book's figure set in motion. It only follows the velocities before and after, so it plays what
 * no engine could: a blow from outside, a slanted wall, or a bullet that goes through. */
#pragma once

#include "draw/book/book-figure.h"

/* Every velocity must be known. `progress` goes from 0 to 1. It paints no background. */
void book_motion_draw(cairo_t *cr, const BookFigure *figure, Rect area, double progress,
                      const Appearance *appearance);
