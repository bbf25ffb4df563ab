/* The page of one side of Compare, set low and wide to leave room for the figure. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_result_card_new(CaromPlayer *player, size_t side);
