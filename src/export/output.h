/* Turns drawing into the bytes of a file, and saves them. */
#pragma once

#include "base/vec2.h"

#include <cairo.h>
#include <gio/gio.h>
#include <stdbool.h>

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF } OutputFormat;

/* By the ending of the name, in either case. */
bool output_format_for_path(const char *path, OutputFormat *format, GError **error);

typedef struct {
    cairo_t *cr;
    OutputFormat format;
    GByteArray *bytes;
} Output;

/* `size` is in pixels for PNG and SVG, and in points for PDF. `title` may be NULL. */
Output *output_new(OutputFormat format, Vec2 size, const char *title);
void output_free(Output *output);

/* Ends the drawing. */
GBytes *output_finish(Output *output, GError **error);

/* Writes all or nothing: a failure leaves an older file whole. */
bool output_save(GBytes *bytes, const char *path, GError **error);
bool output_finish_into(Output *output, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)
