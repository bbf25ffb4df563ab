/* A scene, a problem or other content that is being worked on, with its file and its history. Its
 * kind never changes, and each `data` here is of that kind and gains a reference.
 * Emits "opened" when other content takes its place, and then "changed", which also follows every
 * edit, undo and save. */
#pragma once

#include "document/content.h"
#include "problem/problem.h"
#include "scene/scene.h"

G_DECLARE_FINAL_TYPE(CaromDocument, carom_document, CAROM, DOCUMENT, GObject)

CaromDocument *carom_document_new(ContentKind kind, void *data);

Content carom_document_get_content(CaromDocument *self);

/* NULL for a document of another kind. */
Scene *carom_document_get_scene(CaromDocument *self);
Problem *carom_document_get_problem(CaromDocument *self);

/* Its own title, or else its file's name. */
char *carom_document_dup_title(CaromDocument *self);
bool carom_document_is_modified(CaromDocument *self);

/* One entry of undo. */
void carom_document_edit(CaromDocument *self, void *data);

/* A run of these, such as a drag, is one entry. It lasts until it is ended or anything else is
 * done to the document. */
void carom_document_continue_edit(CaromDocument *self, void *data);
void carom_document_end_edit(CaromDocument *self);

/* −1 undoes and +1 redoes. */
bool carom_document_can_step(CaromDocument *self, int step);
void carom_document_step(CaromDocument *self, int step);

/* `file` may be NULL, and `etag` is its tag from before it was read. Unsaved content
 * differs from what its file holds. */
void carom_document_open(CaromDocument *self, void *data, GFile *file, const char *etag);
void carom_document_open_unsaved(CaromDocument *self, void *data, GFile *file, const char *etag);

/* NULL until it is saved. */
GFile *carom_document_get_file(CaromDocument *self);
const char *carom_document_get_etag(CaromDocument *self);

/* Whether something else has written to the file since it was opened or saved. */
bool carom_document_is_outdated(CaromDocument *self);

/* As it is saved, so that a scene has its view. */
Content carom_document_dup_whole(CaromDocument *self);
bool carom_document_save(CaromDocument *self, GFile *file, GError **error);

/* The view to be saved with a scene. This is no edit, and emits nothing. */
void carom_document_set_display(CaromDocument *self, DisplayOptions display);
