/* Standard output, always in UTF-8, where a full disk or a closed pipe is an error. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool print_text(const char *text, GError **error);

/* Writes the text and empties it, so that a long output is never held whole. */
bool print_drain(GString *text, GError **error);

/* Many writes fail only here. */
bool print_flush(GError **error);
