/* The figure of Inside the Impact: the squashed balls, where the energy is, and the force and the
 * velocities over time. */
#pragma once

#include "draw/picture.h"

/* Paints the picture's bounds, and fills its clear part. It has no use for the camera. */
void inside_figure_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance);

char *inside_figure_dup_description(const Picture *picture, const Appearance *appearance);
