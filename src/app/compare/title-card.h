/* Says what one side of Compare is, and marks how it differs from the other. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* `form` is the popover that changes the side. */
GtkWidget *carom_title_card_new(CaromPlayer *player, size_t side, GtkWidget *form);
