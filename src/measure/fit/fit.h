/* Least squares on one column of readings against time. */
#pragma once

#include "measure/measurements.h"

/* The readings from `first` up to, but without, `end`. */
typedef struct {
    size_t first, end;
} RowSpan;

RowSpan span_of_band(const Readings *readings, Band band);

/* value + slope u + bend (u² − lean u − spread), where u = t − middle. The three terms are
 * orthogonal over the readings, so the first two are the best line, and their errors are
 * independent. */
typedef struct {
    size_t count; /* without the gaps */
    double middle, value, slope, bend;
    double lean, spread;
    double slope_weight, bend_weight; /* a term's variance is that of a reading over its weight */
    double line_scatter, curve_scatter;
} Fit;

/* With fewer than three readings at different times the slope is NAN. */
Fit fit_readings(const double *time, const double *values, RowSpan span);

/* The slope alone, in one pass. */
double fit_slope(const double *time, const double *values, RowSpan span, double *weight);

/* The standard deviation of one reading, from how each strays from its neighbours. A few kinks do
 * not disturb it. */
double fit_noise(const double *time, const double *values, RowSpan span);

/* How one body moves in one band. */
typedef struct {
    double time; /* the middle of the readings */
    Vec2 position;
    VectorEstimate velocity;   /* there, from a line */
    VectorEstimate at_contact; /* from a parabola, which reaches further from the collision */
    Vec2 contact_position;
} FittedMotion;

/* Readings that are velocities are averaged, and give no position. The velocity is unknown if the
 * band has too few readings. */
FittedMotion fit_motion(const Trial *trial, Phase phase, unsigned body, double contact);

/* Where the lines before and after cross, kept between the bands. */
double fit_contact_time(const Trial *trial);
