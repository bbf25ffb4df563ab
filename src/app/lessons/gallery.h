#pragma once

#include <gtk/gtk.h>

/* The teacher's own lessons and then Carom's, in groups, each with its picture and its aim.
 * Choosing one activates win.open-recent or win.open-lesson in `parent`. */
void gallery_present(GtkWindow *parent);
