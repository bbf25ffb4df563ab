/* The many ways in which people type the same signs. */
#pragma once

#include <glib.h>

/* The text trimmed, with full-width and typographic signs as ASCII, and "10⁻³" as "10^-3". Text
 * that is empty, or too long to be a number, is refused. */
char *plain_dup_text(const char *text, GError **error);
