/* GTK's own count of presses misses a double click that comes soon after a click elsewhere. */
#pragma once

#include <gtk/gtk.h>

/* Call it for each press of the gesture, or for each release. */
bool click_is_double(GtkGesture *click, double x, double y);
