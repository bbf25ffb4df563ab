/* Why a scene, a file or a typed number was refused. Every message is one line, for the user. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SCENE_ERROR (scene_error_quark())

typedef enum {
    SCENE_ERROR_INVALID,
    SCENE_ERROR_PLACEMENT, /* balls overlap or cross a wall, and all else is well */
} SceneError;

GQuark scene_error_quark(void);

/* Sets SCENE_ERROR_INVALID and returns false. */
bool scene_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These put the place in front of an error that is set, and return false. */
bool scene_blame_ball(GError **error, guint32 index);
bool scene_blame_key(GError **error, const char *key);

/* Any bytes, made fit to quote in a message: valid UTF-8, short, and on one line. */
char *scene_dup_excerpt(const char *text);
