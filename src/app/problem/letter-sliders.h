/* A slider for each letter that a problem leaves free. They drive its picture. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_letter_sliders_new(CaromPlayer *player);
