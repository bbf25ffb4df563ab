/* The figure of one step, laid out and ready to paint. */
#pragma once

#include "draw/picture.h"
#include "draw/strokes/strokes.h"

typedef struct {
    const Picture *picture; /* borrowed */
    Strokes *strokes;
    LabelArea label_area; /* `taken` is the inset's place, if the step has one */
} StepFigure;

StepFigure *step_figure_new(const Picture *picture, const Appearance *appearance);
void step_figure_free(StepFigure *figure);

void step_figure_draw(cairo_t *cr, const StepFigure *figure, Hotspots *hotspots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StepFigure, step_figure_free)
