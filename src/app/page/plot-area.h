/* Shows a plot, and describes it to a screen reader. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromPlotArea, carom_plot_area, CAROM, PLOT_AREA, GtkDrawingArea)

GtkWidget *carom_plot_area_new(CaromPlayer *player);

/* Takes over the plot. */
void carom_plot_area_set(CaromPlotArea *self, Plot *plot);
