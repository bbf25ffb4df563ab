#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The bar along the bottom: play, the timeline, and the menus of what to show. */
GtkWidget *carom_transport_new(CaromPlayer *player);
