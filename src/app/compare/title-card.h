#pragma once

#include "app/player/player.h"

#include <gtk/gtk.h>

/* Says what one side of Compare is, and marks how it differs from the other. */
GtkWidget *title_card_new(CaromPlayer *player, size_t side);
