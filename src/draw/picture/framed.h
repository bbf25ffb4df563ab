/* A picture as a still: its step finished, under a camera that holds all of it. */
#pragma once

#include "draw/picture.h"

/* Paints `bounds`, and keeps the figure in `clear`. */
void draw_framed(cairo_t *cr, const Picture *picture, Rect bounds, Rect clear,
                 const Appearance *appearance);

/* For a small figure: only the step that has an inset leaves room for it. */
void draw_framed_tightly(cairo_t *cr, const Picture *picture, Rect bounds,
                         const Appearance *appearance);
