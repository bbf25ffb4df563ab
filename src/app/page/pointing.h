/* Lights up the quantity that is under the pointer or a finger. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The quantity at a point of the widget; or NO_QUANTITY. */
typedef QuantityId (*FindQuantity)(GtkWidget *widget, Vec2 point);

/* The widget must keep the player alive. What a tap lights stays lit until the next tap. */
void pointing_add(GtkWidget *widget, CaromPlayer *player, FindQuantity find);
