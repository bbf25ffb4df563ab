/* Changes the masses and restitution of one side of Compare. Emits "edited" with the new scene. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_side_form_new(CaromPlayer *player, size_t side);
