/* The list of keys. GTK's own shortcuts window is too tall for a small screen, and deprecated. */
#pragma once

#include <gtk/gtk.h>

void shortcuts_present(GtkWindow *parent);
