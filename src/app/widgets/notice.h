#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* What must be said of one side as it runs: a jam, a slowed clock, an engine that is not the exact
 * one, the counts of collisions. It hides when there is nothing. */
GtkWidget *carom_notice_new(CaromPlayer *player, size_t side);
