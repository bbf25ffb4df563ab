/* JSON into structs: strictly, within bounded memory, and with errors that a teacher can act on. */
#pragma once

#include "base/error.h"

#include <gio/gio.h>
#include <jansson.h>

enum { FILE_FORMAT = 3 }; /* the newest */

/* The root of one of Carom's files, whatever it holds, with its size and its format checked. Every
 * number comes out as a real. */
json_t *json_parse_file(const char *text, size_t length, GError **error);
json_t *json_read_file(GInputStream *stream, GError **error);
json_t *json_load_carom_file(GFile *file, GError **error);

/* A number, or one line of text as it was typed. The error names `key`. */
char *json_dup_typed(const json_t *value, const char *key, GError **error);

/* Puts an entry of the list `key` in front of an error that is set, and returns false. */
bool json_blame_entry(GError **error, size_t index, const char *key);

/* A whole file, with a line for each key and for each row of a list, and numbers in full. */
char *json_dup_file_text(json_t *root);

typedef enum {
    FIELD_NUMBER,  /* double */
    FIELD_WHOLE,   /* int */
    FIELD_FLAG,    /* bool */
    FIELD_TEXT,    /* char *, left NULL if empty */
    FIELD_VECTOR,  /* Vec2 */
    FIELD_CHOICE,  /* an enum, by its `names` */
    FIELD_SET,     /* an enum of bits, as a list of its `names` */
    FIELD_OBJECT,  /* with `fields` of its own */
    FIELD_LIST,    /* left for the caller to read */
    FIELD_CHECKED, /* the caller has dealt with it */
} FieldKind;

typedef struct Field {
    const char *key; /* NULL ends a table of fields */
    FieldKind kind;
    bool required;
    size_t offset; /* in the struct that is filled */
    const char *const *names;
    const struct Field *fields;
} Field;

/* Refuses a key that is not among the fields. What the object leaves out stays as it is. */
bool json_read_fields(json_t *object, const Field *fields, void *target, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
