/* Asks for a file. Each calls back only if the user goes ahead. */
#pragma once

#include <gtk/gtk.h>

typedef void (*FileChosen)(void *data, GFile *file);

void chooser_open_scene(GtkWindow *parent, FileChosen chosen, void *data);

/* A lab's file. */
void chooser_open_data(GtkWindow *parent, FileChosen chosen, void *data);

/* Suggests `file`, or if that is NULL a name made from `title`. */
void chooser_save(GtkWindow *parent, const char *heading, GFile *file, const char *title,
                  FileChosen chosen, void *data);

/* The file is a local one. `extension`, such as "pdf", is added to a name without one. */
void chooser_export(GtkWindow *parent, const char *title, const char *extension, FileChosen chosen,
                    void *data);
