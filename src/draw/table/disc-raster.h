/* Thousands of small balls at once. Filling a path for each costs far more than its few pixels,
 * so they are shaded straight into one image. */
#pragma once

#include "draw/picture.h"

/* A ball whose radius on the page is greater is left for the caller to draw. */
#define RASTER_MAX_RADIUS 12.0

/* False, with nothing drawn, when the balls are few or the surface is not made of pixels. */
bool disc_raster_draw(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance);
