/* What a document can hold. Whatever differs between the kinds is in one table, and all else treats
 * them alike. Content that is shared never changes. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef enum {
    CONTENT_SCENE,   /* a Scene */
    CONTENT_PROBLEM, /* a Problem */
    CONTENT_MEASUREMENTS,
    CONTENT_SHEET, /* a Sheet of questions */
    CONTENT_KIND_COUNT,
} ContentKind;

typedef struct {
    ContentKind kind;
    void *data; /* NULL for none */
} Content;

/* Untranslated. `untitled` has the context "title". */
typedef struct {
    const char *untitled, *save, *saved, *not_saved, *not_opened;
} ContentWords;

const ContentWords *content_get_words(ContentKind kind);

Content content_ref(Content content);
void content_clear(Content *content);

const char *content_get_title(Content content); /* or NULL */
size_t content_get_size(Content content);       /* in memory, roughly */

/* On failure `data` is NULL, and `kind` is what the file seems to hold. */
Content content_read(GInputStream *stream, GError **error);
Content content_load(GFile *file, GError **error);

/* One of Carom's own, which is a scene or a problem. */
Content content_load_lesson(const char *id, GError **error);

char *content_to_text(Content content);

/* On failure the old file is whole. */
bool content_save(Content content, GFile *file, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Content, content_clear)
