#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* Says what one side of Compare is, and marks how it differs from the other. */
GtkWidget *title_card_new(CaromPlayer *player, size_t side);

/* "Equal masses": what sets this run apart from the other. */
const char *title_card_get_title(const Run *run, const Run *other);
