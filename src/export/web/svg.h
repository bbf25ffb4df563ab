/* Whatever Cairo paints, as a small SVG that follows the reader's light or dark theme. */
#pragma once

#include "draw/rect.h"
#include "export/web/html.h"

typedef struct {
    void (*paint)(cairo_t *cr, const void *subject, Rect bounds, const Appearance *appearance);
    const void *subject;
    Vec2 size;
    Appearance appearance; /* its palette is ignored */
} Drawing;

/* Returns the number of its definition. */
guint svg_define(Html *html, const Drawing *drawing);

/* Starts an <svg> of that size, with the words that stand for it. */
void svg_open(Html *html, Vec2 size, const char *description);

/* A whole <svg>. */
void svg_add(Html *html, const Drawing *drawing, const char *description);
