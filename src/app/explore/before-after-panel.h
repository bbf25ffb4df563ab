#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The before-and-after table of the collision on show, in a panel that collapses. */
GtkWidget *carom_before_after_panel_new(CaromPlayer *player);
