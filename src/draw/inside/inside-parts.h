/* Shared by the parts of the figure. */
#pragma once

#include "derivation/inside/inside.h"
#include "draw/appearance.h"
#include "draw/rect.h"

typedef struct {
    const Working *working;
    Appearance appearance;
    Spring spring;
    Spring first; /* with the contact time that it opened with */
    double way;   /* 1 if the first body is on the left, and −1 if it is on the right */
    double progress;
    SpringState now;
} InsideFigure;

static inline Colour inside_figure_get_colour(const InsideFigure *figure, uint32_t body)
{
    return appearance_ball_colour(&figure->appearance,
                                  figure->working->collision->balls[body].ball);
}

/* "480 N" */
char *inside_figure_dup_value(const InsideFigure *figure, double value, const char *unit);

void inside_balls_draw(cairo_t *cr, const InsideFigure *figure, Rect area);
void inside_graphs_draw(cairo_t *cr, const InsideFigure *figure, Rect area);
