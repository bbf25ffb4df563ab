/* A white canvas, and where it has been painted. */
#pragma once

#include "draw/appearance.h"
#include "draw/rect.h"

static inline cairo_t *canvas_new(int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    return cr;
}

static inline bool pixel_matches(uint32_t pixel, const Colour *colour)
{
    if (colour == NULL) {
        return (pixel & 0xffffff) != 0xffffff;
    }
    return fabs((pixel >> 16 & 0xff) / 255.0 - colour->red) +
               fabs((pixel >> 8 & 0xff) / 255.0 - colour->green) +
               fabs((pixel & 0xff) / 255.0 - colour->blue) <
           0.1;
}

/* The bounds of the pixels near that colour or, for NULL, of all that are not white. They have no
 * width when there are none. */
static inline Rect canvas_find(cairo_t *cr, const Colour *colour)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    const int width = cairo_image_surface_get_width(surface);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    Vec2 low = vec2(INFINITY, INFINITY);
    Vec2 high = vec2(0, 0);
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++) {
        for (int x = 0; x < width; x++) {
            if (pixel_matches(pixels[y * width + x], colour)) {
                low = vec2(fmin(low.x, x), fmin(low.y, y));
                high = vec2(fmax(high.x, x + 1), fmax(high.y, y + 1));
            }
        }
    }
    return high.x > 0 ? (Rect){low.x, low.y, high.x - low.x, high.y - low.y} : (Rect){0};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
