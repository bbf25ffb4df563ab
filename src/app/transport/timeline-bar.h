#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The slider of time, with a dot for each collision of balls and a tick for each at a wall. */
GtkWidget *carom_timeline_bar_new(CaromPlayer *player);
