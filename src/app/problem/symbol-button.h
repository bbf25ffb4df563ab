/* Greek letters and signs, for a keyboard that lacks them and for a finger. */
#pragma once

#include <gtk/gtk.h>

/* It types into whichever entry `*field` then is, if any. */
GtkWidget *symbol_button_new(GtkWidget *const *field);
