/* Reads a lab's file or pasted cells on another thread, and asks what cannot be told. */
#pragma once

#include "measure/measurements.h"

#include <gtk/gtk.h>

/* Is given the new trials, and how many runs had no collision. */
typedef void (*TrialsRead)(GtkWidget *owner, Measurements *trials, guint skipped);

/* Failures are told to the user. Nothing is called once `owner` has left its window. */
void data_import_file(GtkWidget *owner, GFile *file, TrialsRead done);
void data_import_text(GtkWidget *owner, const char *text, TrialsRead done);
