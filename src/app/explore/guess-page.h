/* Predict First: the page that takes a guess, and the one that judges it. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *guess_page_new(CaromPlayer *player);
GtkWidget *verdict_page_new(CaromPlayer *player);
