/* The before-and-after table, as labels that a screen reader can reach. */
#pragma once

#include "derivation/working/before-after.h"
#include "player/player.h"

#include <gtk/gtk.h>

enum { MOST_BALLS_IN_SIGHT = 4 }; /* a table of more has to scroll */

/* "After" cells stay a question mark until the step that derives them. Where a row would be wider
 * than `room`, each "after" goes under its "before". */
GtkWidget *before_after_grid_new(CaromPlayer *player, const BeforeAfter *before_after, StepId step,
                                 int room, const char *title);

/* One number that lights up with its quantity. */
GtkWidget *before_after_cell_new(CaromPlayer *player, size_t side, const BeforeAfterCell *content);

/* A ball's name in its colour, or "Total" for ball 0. */
GtkWidget *before_after_name_new(CaromPlayer *player, size_t side, uint32_t ball);
