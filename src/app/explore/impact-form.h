/* The sliders of Inside the Impact: the contact time, and the moment. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *carom_impact_form_new(CaromPlayer *player);
