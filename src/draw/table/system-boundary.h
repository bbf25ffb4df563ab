#pragma once

#include "draw/picture.h"

/* A dashed line round the balls of the picture's system, if it has one. */
void system_boundary_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance);
