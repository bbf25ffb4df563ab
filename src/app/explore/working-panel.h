/* The panel that walks a collision: its steps, and the pages that branch off them. */
#pragma once

#include "app/page/page-view.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromWorkingPanel, carom_working_panel, CAROM, WORKING_PANEL, GtkBox)

GtkWidget *carom_working_panel_new(CaromPlayer *player);

CaromPageView *carom_working_panel_get_view(CaromWorkingPanel *self);
