#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The sliders of What If, the plot of outcomes along the one last moved, and the law with the
 * numbers being tried. It keeps itself up to date. */
GtkWidget *what_if_page_new(CaromPlayer *player);
