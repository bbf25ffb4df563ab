#pragma once

#include <gtk/gtk.h>

/* The lessons, each with its picture and its aim. Choosing one activates win.open-lesson in
 * `parent`. */
void gallery_present(GtkWindow *parent);
