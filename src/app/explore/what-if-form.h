/* The sliders of What If. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_what_if_form_new(CaromPlayer *player);
