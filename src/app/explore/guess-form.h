/* The fields of Predict First, which follow the arrows in the figure. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_guess_form_new(CaromPlayer *player);
