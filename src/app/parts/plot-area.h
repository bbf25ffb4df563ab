#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* Shows a plot, and describes it to a screen reader. */
GtkWidget *plot_area_new(CaromPlayer *player);

/* Takes over the plot. */
void plot_area_set(GtkWidget *area, Plot *plot);
