/* The short guide, and About. */
#pragma once

#include <gtk/gtk.h>

void help_present(GtkWindow *parent);
void help_present_about(GtkWindow *parent);
