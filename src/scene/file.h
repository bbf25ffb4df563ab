/* Scene files. An error is one line that names the place and the cause; the caller names the file.
 */
#pragma once

#include "scene/scene.h"

#include <gio/gio.h>

/* These return only valid scenes. */
Scene *scene_parse(const char *text, size_t length, GError **error);
Scene *scene_read(GInputStream *stream, GError **error);
Scene *scene_load(GFile *file, GError **error);

char *scene_to_text(const Scene *scene);

/* Atomic: on failure the old file is whole. */
bool scene_save(const Scene *scene, GFile *file, GError **error);
