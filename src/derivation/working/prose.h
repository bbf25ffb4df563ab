/* The sentences of a working. They are markup with five tags, and never hold a user's text:
 * <n> and <t> for words in the normal's and the tangent's colour, <i> and <sub> for symbols, and
 * <b> for a vector. */
#pragma once

#include <glib.h>

/* What opens and what closes each tag in some format; NULL for nothing. */
typedef struct {
    const char *normal[2], *tangent[2], *italic[2], *bold[2], *subscript[2];
} ProseTags;

/* `write` appends the text between the tags, escaped for that format. */
char *prose_translate(const char *prose, const ProseTags *tags,
                      void (*write)(GString *out, const char *text));

/* One sentence and then another, which may be NULL. */
char *prose_dup_joined(const char *first, const char *second);

char *prose_to_text(const char *prose);

/* Pango markup, with <n> and <t> in bold and in the given "#rrggbb" colours. */
char *prose_to_pango(const char *prose, const char *normal_colour, const char *tangent_colour);
