/* A page's table, as labels that light up with their quantities and that a screen reader can reach.
 */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The usual size of a table's type, against running text. */
#define TABLE_SCALE 0.94

/* `turned` makes rows of the columns, for a table that must be low. */
GtkWidget *carom_table_view_new(CaromPlayer *player, size_t side, const PageTable *table,
                                double scale, bool turned);
