/* The panel that walks a collision: its steps, and the pages that branch off them. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromWorkingPanel, carom_working_panel, CAROM, WORKING_PANEL, GtkBox)

GtkWidget *carom_working_panel_new(CaromPlayer *player);

/* Shows the rest of a page that is too long for the panel. False when its end is in sight. */
bool carom_working_panel_scroll_on(CaromWorkingPanel *self);
