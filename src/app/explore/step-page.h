#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The step on show: its title, its reason and its sections. Those that only repeat work start
 * folded when the whole would not fit in `room`. */
GtkWidget *step_page_new(CaromPlayer *player, Vec2 room);
