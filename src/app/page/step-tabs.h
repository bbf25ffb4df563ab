#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The page's steps in a row: how far the working has come, and a way to any of them. */
GtkWidget *step_tabs_new(CaromPlayer *player);
