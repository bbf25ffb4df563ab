/* The figure of one step, laid out and ready to paint. */
#pragma once

#include "draw/picture.h"
#include "draw/strokes/strokes.h"

typedef struct {
    const Picture *picture; /* borrowed */
    Sketch *sketch;
    Stage stage; /* `taken` is the inset's place, if the step has one */
} Figure;

Figure *figure_new(const Picture *picture, const Look *look);
void figure_free(Figure *figure);

void figure_draw(cairo_t *cr, const Figure *figure, Hotspots *hotspots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)
