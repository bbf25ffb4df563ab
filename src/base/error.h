/* Why a scene, a file or a typed number was refused. Every message is one line, for the user. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define INPUT_ERROR (input_error_quark())

typedef enum {
    INPUT_ERROR_INVALID,
    INPUT_ERROR_PLACEMENT, /* balls overlap or cross a wall, and all else is well */
} InputError;

GQuark input_error_quark(void);

/* Sets INPUT_ERROR_INVALID and returns false. */
bool input_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These put the place in front of an error that is set, and return false. */
bool input_blame_ball(GError **error, guint32 index);
bool input_blame_key(GError **error, const char *key);

/* Any bytes, made fit to quote in a message: valid UTF-8, short, and on one line. */
char *input_dup_excerpt(const char *text);
