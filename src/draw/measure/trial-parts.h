/* The parts of a trial's figure. */
#pragma once

#include "draw/labels/placer.h"
#include "draw/measure/trial-picture.h"
#include "draw/plot/axis.h"

/* Two axes, and the field between them. */
typedef struct {
    Axis x, y;
    Rect field;
} Chart;

Rect chart_get_field(Rect area, const Appearance *appearance);
Vec2 chart_to_page(const Chart *chart, double x, double y);
void chart_draw(cairo_t *cr, const Chart *chart, const char *x_title, const char *y_title,
                const Appearance *appearance);

/* Words that wait until all is drawn, to find places off the drawing and each other. */
typedef struct {
    Placer *placer;
    GPtrArray *labels;
    GArray *places;
    const Appearance *appearance;
} Captions;

Captions captions_new(Rect area, const Appearance *appearance);
/* Takes over the text, which names the line between the points. */
void captions_add(Captions *captions, char *text, Colour colour, Vec2 from, Vec2 to);
/* Draws them, and frees them. */
void captions_finish(Captions *captions, cairo_t *cr);

/* "0.482 m/s" */
char *trial_dup_speed_text(Estimate velocity, Style style);

/* Positions or force against time, with the bands and the fits. */
void trial_graph_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                      const Appearance *appearance);

/* The tracks in a plane, the bodies at the contact, and the step's arrows. */
void trial_tracks_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                       const Appearance *appearance);

/* Each body's momentum or energy end to end, before and after. */
void trial_bars_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                     const Appearance *appearance);

/* Every trial's momentum after against before. */
void trial_scatter_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                        const Appearance *appearance);
