/* The balls of a snapshot, with all that moves along with them. */
#pragma once

#include "draw/picture.h"

/* The discs, and the glue between them. The participants of the picture's working are left out. */
void balls_draw_discs(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance);

void balls_draw_trails(cairo_t *cr, const Picture *picture, const Appearance *appearance);

/* Arrows, numbers and names, as far as they can be read. */
void balls_draw_details(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                        Hotspots *hotspots);

bool balls_have_arrows(const Picture *picture);
Vec2 balls_get_tip(const Picture *picture, uint32_t index);

/* Marks the balls that are stuck, have escaped or are jammed. */
void balls_draw_faults(cairo_t *cr, const Picture *picture, const Appearance *appearance);
