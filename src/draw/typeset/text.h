/* Words on a picture or a page. Pango takes milliseconds over each new size of a font, so all text
 * is laid out at one size and then scaled: take a layout's lengths from here, and not from Pango.
 */
#pragma once

#include "draw/appearance.h"

#include <pango/pangocairo.h>

/* Plain text, so safe for a user's own. Wraps at `max_width`, which may be INFINITY. */
PangoLayout *text_new(const char *text, double size, bool bold, double max_width);

/* A working's prose, with its coloured words. */
PangoLayout *text_new_prose(const char *prose, const Appearance *appearance, double max_width);
char *text_dup_prose_markup(const char *prose, const Appearance *appearance);

Vec2 text_get_size(PangoLayout *layout);
double text_get_baseline(PangoLayout *layout);

void text_set_width(PangoLayout *layout, double width);
void text_set_height(PangoLayout *layout, double height);

void text_draw(cairo_t *cr, PangoLayout *layout, Vec2 corner, Colour colour);
void text_draw_halo(cairo_t *cr, PangoLayout *layout, Vec2 corner, const Appearance *appearance);
