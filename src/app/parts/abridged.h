/* Working cut short, for panels that have room for little of it. */
#pragma once

#include "app/player/player.h"

#include <gtk/gtk.h>

/* Appends an array of Line to a box. If any is wider than `room`, they all leave out the formula in
 * symbols, and go straight to the numbers. */
void abridged_append_lines(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                           double room);

/* The room in which those lines, cut short, would not wrap. */
double abridged_get_least_width(const GPtrArray *lines);

/* Appends only what a step finds, running on from one result to the next. Of the check, that
 * is the totals. */
void abridged_append_results(GtkWidget *box, CaromPlayer *player, size_t side, const Step *step);
