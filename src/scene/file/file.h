/* Scene files. An error is one line that names the place and the cause; the caller names the file.
 */
#pragma once

#include "scene/scene.h"

#include <gio/gio.h>

struct json_t;

/* These return only valid scenes. */
Scene *scene_from_json(struct json_t *root, GError **error);
Scene *scene_parse(const char *text, size_t length, GError **error);
Scene *scene_read(GInputStream *stream, GError **error);
Scene *scene_load(GFile *file, GError **error);

/* For a file refused with INPUT_ERROR_PLACEMENT: a draft that is valid but for where its balls
 * lie. */
Scene *scene_load_draft(GFile *file, GError **error);

/* A tag that changes when the file does, or NULL if there is no such file. */
char *file_dup_etag(GFile *file);

/* The same bytes in every locale. */
char *scene_to_text(const Scene *scene);

/* Whatever fails, and whenever, the old file or the new one is whole. Its mode is kept, and so are
 * its group and owner if this user may give them. A symbolic link is followed. */
bool file_replace(GFile *file, const void *data, size_t length, GError **error);
