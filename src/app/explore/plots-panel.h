#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The histogram of speeds, and energy and momentum over time, as far as the view asks for them. */
GtkWidget *plots_panel_new(CaromPlayer *player);
