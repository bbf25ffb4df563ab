/* A line of typeset maths that a pointer, the keyboard and a screen reader can all reach. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* Copies the maths. `column` is where its first relation stands. `subject` lights up while the
 * line has the focus. */
GtkWidget *carom_maths_line_new(CaromPlayer *player, size_t side, const Maths *maths,
                                QuantityId subject, double column);

/* The room in which none of an array of Line would wrap. */
double maths_lines_measure(const GPtrArray *lines, Abridgement form);

/* Appends an array of Line to a box, aligned, each with its number if it has one. */
void maths_lines_append(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                        Abridgement form);
