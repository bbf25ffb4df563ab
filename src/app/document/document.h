/* The scene being worked on, with its file and its history.
 * Emits "opened" when another scene takes its place, and then "changed", which also follows every
 * edit, undo and save. */
#pragma once

#include "scene/scene.h"

#include <gio/gio.h>

G_DECLARE_FINAL_TYPE(CaromDocument, carom_document, CAROM, DOCUMENT, GObject)

CaromDocument *carom_document_new(Scene *scene);

Scene *carom_document_get_scene(CaromDocument *self);

/* The scene's title, or else its file's name. */
char *carom_document_dup_title(CaromDocument *self);
bool carom_document_is_modified(CaromDocument *self);

/* One entry of undo. */
void carom_document_edit(CaromDocument *self, Scene *scene);

/* `file` may be NULL. */
void carom_document_open(CaromDocument *self, Scene *scene, GFile *file);

/* The view to be saved with the scene. This is no edit, and emits nothing. */
void carom_document_set_view(CaromDocument *self, View view);
