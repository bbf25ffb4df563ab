/* The signs that balls are stuck together, and that they will explode. */
#pragma once

#include "draw/picture.h"

/* Glue in the gaps on both sides of each bond. */
void joints_draw_glue(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance);

/* The glue of one bond, in page units. `normal` points from the first ball to the second. */
void joints_draw_dab(cairo_t *cr, Vec2 touch, Vec2 normal, Vec2 radii, double fade,
                     const Appearance *appearance);

/* A spark on each bond of the appearance's scene whose explosion is still to come. */
void joints_draw_sparks(cairo_t *cr, const Picture *picture, const Appearance *appearance);

/* Two small stuck balls, for a key. */
void joints_draw_sample(cairo_t *cr, Vec2 centre, const Appearance *appearance);

void joints_draw_spark(cairo_t *cr, Vec2 centre, double radius, const Appearance *appearance);
