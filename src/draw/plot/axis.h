/* Maps a plot's values to shares of its length, and chooses the values to write beside it. */
#pragma once

#include "formula/style.h"

enum { MAX_TICKS = 8, TICK_TEXT_SIZE = 48 };

typedef struct {
    double value;
    char text[TICK_TEXT_SIZE];
} Tick;

typedef struct {
    double low, high;
    Tick ticks[MAX_TICKS];
    int tick_count;
} Axis;

/* With a few ticks at round values. An empty range is widened. */
Axis axis_new(double low, double high, Style style);

/* A tick at `value` that reads `shown`. */
void axis_add_tick(Axis *axis, double value, double shown, Style style);

double axis_to_share(const Axis *axis, double value);
