/* A line of typeset maths that a pointer, the keyboard and a screen reader can all reach. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* Copies the maths. `column` is where its first relation stands. `subject` lights up while the
 * line has the focus. */
GtkWidget *carom_maths_line_new(CaromPlayer *player, size_t side, const Maths *maths,
                                QuantityId subject, double column);

/* The size of maths beside the theme's text. */
double maths_line_get_size(void);

/* The column that aligns these lines, an array of Line. */
double maths_line_find_column(const GPtrArray *lines);

/* Appends an array of Line to a box, aligned. */
void maths_line_append_all(GtkWidget *box, CaromPlayer *player, size_t side,
                           const GPtrArray *lines);
