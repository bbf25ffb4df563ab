/* The numbers and plots of the moving balls, in the place of the working. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_now_panel_new(CaromPlayer *player);
