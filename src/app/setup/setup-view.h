/* The Set Up view. Its Play button activates win.play. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

GtkWidget *carom_setup_view_new(CaromDocument *document);

/* Takes a value that is typed but not confirmed. False when it is refused. */
bool carom_setup_view_commit(GtkWidget *view);
