/* The sentences of a working. They are markup with four tags, and never hold a user's text:
 * <n> and <t> for words in the normal's and the tangent's colour, <i> and <sub> for symbols. */
#pragma once

char *prose_to_text(const char *prose);

/* Pango markup, with <n> and <t> in bold and in the given "#rrggbb" colours. */
char *prose_to_pango(const char *prose, const char *normal_colour, const char *tangent_colour);
