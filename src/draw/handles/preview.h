/* Dotted paths up to the first collision of balls, and the balls in outline where it happens. */
#pragma once

#include "draw/appearance.h"
#include "draw/camera.h"

/* Of the appearance's scene. A crowd gets none. */
void preview_draw(cairo_t *cr, const Camera *camera, const Appearance *appearance);

/* The collision that it draws in outline; or NULL. */
Collision *preview_dup_meeting(const World *world);
