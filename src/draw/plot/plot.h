/* A small chart, and those that Carom shows. A plot holds no colours or sizes. */
#pragma once

#include "derivation/what-if/what-if.h"
#include "draw/pen.h"
#include "draw/plot/axis.h"

typedef struct {
    char *name;
    QuantityId quantity; /* for its colour */
    Dash dash;
    bool is_thin;
    double bar_width; /* along x; 0 for a line */
    GArray *points;   /* of Vec2; a y of NAN is a gap */
} Series;

/* A place on the x axis that is worth naming, with a ring at each series' value there. */
typedef struct {
    char *name;
    double x, y[2];
} PlotMark;

/* A place on a number line. An end of a range is drawn filled if the range includes it. */
typedef struct {
    double x;
    Maths *label;
    enum { POINT_PLAIN, POINT_INCLUDED, POINT_EXCLUDED } kind;
} LinePoint;

#define NUMBER_LINE_HEIGHT 3.4 /* ems */

typedef struct {
    char *title; /* of the y axis, with its unit */
    char *x_title;
    char *description; /* for a screen reader */
    Axis x, y;
    GArray *series, *marks;
    double cursor; /* on the x axis; or NAN */
    Vec2 dot;      /* a point to single out; or NAN */
    bool is_square;
    /* Of a number line, whose series are the parts of its range; else NULL. */
    Maths *letter;
    GArray *points; /* of LinePoint */
} Plot;

Plot *plot_new(const char *title, const char *x_title);
Plot *plot_ref(Plot *plot);
void plot_unref(Plot *plot);

/* Valid until the next is added. */
Series *plot_add_series(Plot *plot, const char *name, QuantityId quantity, Dash dash);
void series_add_point(Series *series, double x, double y);

/* The least and the greatest y of any series, and zero. */
Vec2 plot_get_range(const Plot *plot);

void plot_draw(cairo_t *cr, const Plot *plot, Rect area, const Appearance *appearance);

/* The speeds of a gas, against the Maxwell curve for the same balls and energy. */
Plot *plot_new_speeds(const Snapshot *snapshot, Vec2 frame_velocity, Style style);

/* The velocities of two balls on a line, up to `now`. This ends the loan of any snapshot. */
Plot *plot_new_circle(const World *world, const BallNames *names, Timeline *timeline, Moment now,
                      Style style);

/* The outcomes along a slider. Its x is the slider's position, from 0 to 1. */
Plot *plot_new_outcomes(const Working *working, WhatIf what_if, Parameter parameter);

/* The range of a free letter. `values` is as for findings_evaluate(): it places a bound that holds
 * another letter and, unless it is NULL, the cursor. */
Plot *plot_new_number_line(const Findings *findings, const FreeLetter *letter, const double *values,
                           Style style);

static inline bool plot_is_number_line(const Plot *plot)
{
    return plot->letter != NULL;
}

/* Describes a plot against time by the first and the latest value of each series. */
void plot_describe_history(Plot *plot, Style style);

typedef struct {
    bool of_velocity;      /* or else of position */
    uint32_t first, count; /* of the balls */
    double from, now, until;
    Vec2 frame_velocity;
} MotionGraph;

/* The lines end at `now`. The axes fit all of the paths, and so hold still as the lines grow. */
Plot *plot_new_motion(const GPtrArray *paths, const Scene *scene, MotionGraph graph, Style style);

/* Energy and momentum, sampled over one run. */
typedef struct EnergyLog EnergyLog;

EnergyLog *energy_log_new(void);
void energy_log_free(EnergyLog *energy_log);

/* Samples on, up to a time that the timeline has computed. This ends the loan of any snapshot. */
void energy_log_extend(EnergyLog *energy_log, Timeline *timeline, double until);

/* Both end at `now`, on an axis that runs to `span`. */
Plot *plot_new_energy(const EnergyLog *energy_log, const BallNames *names, double now, double span,
                      Style style);
Plot *plot_new_momentum(const EnergyLog *energy_log, const BallNames *names, double now,
                        double span, Style style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plot, plot_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EnergyLog, energy_log_free)
