#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* A popover that lists the collisions round the present moment; a click goes to one. */
GtkWidget *collision_list_new(CaromPlayer *player);
