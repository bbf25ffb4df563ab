/* The sentences of a working. They are markup with five tags, in which a user's text is escaped:
 * <n> and <t> for words in the normal's and the tangent's colour, <i> and <sub> for symbols, and
 * <b> for a vector. */
#pragma once

#include "formula/maths/maths.h"

/* What opens and what closes each tag in some format; NULL for nothing. */
typedef struct {
    const char *normal[2], *tangent[2], *italic[2], *bold[2], *subscript[2];
} ProseTags;

/* `write` appends the text between the tags, escaped for that format. */
char *prose_translate(const char *prose, const ProseTags *tags,
                      void (*write)(GString *out, const char *text));

/* Takes over plain text, such as a ball's name, and returns prose that reads the same. */
char *prose_escape(char *text);

/* With its letters in italics. */
char *maths_to_prose(const Maths *maths);

/* One sentence and then another. Either may be NULL. */
char *prose_dup_joined(const char *first, const char *second);
void prose_append(char **prose, const char *sentence);

/* A sentence from a table, with these for its {1} and {2}. */
char *prose_fill(const char *sentence, const char *first, const char *second);

char *prose_to_text(const char *prose);

/* Pango markup, with <n> and <t> in bold and in the given "#rrggbb" colours. */
char *prose_to_pango(const char *prose, const char *normal_colour, const char *tangent_colour);

/* Pango markup of plain text, in which no line breaks between a number and its unit. */
char *prose_plain_to_pango(const char *text);
