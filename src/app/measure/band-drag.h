/* Moving the fitted bands. */
#pragma once

#include "app/measure/trial-edit.h"

#include <gtk/gtk.h>

/* Lets the pointer or a finger drag an edge, a band, or both bands by the gap between them. */
void band_drag_add(GtkWidget *figure, TrialEditor editor);

/* The same four times as fields. */
GtkWidget *band_form_new(TrialEditor editor);
