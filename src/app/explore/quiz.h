#pragma once

#include "formula/typed/number.h"
#include "player/player.h"

#include <gtk/gtk.h>

/* Asks for the value of one line of the hidden working, and judges the answer beside the truth. */
GtkWidget *carom_quiz_new(CaromPlayer *player);

/* Reads a typed answer. On failure it marks the entry, and shows the cause in the label. */
bool quiz_read(GtkEditable *entry, Measure measure, double *value, GtkWidget *message);
