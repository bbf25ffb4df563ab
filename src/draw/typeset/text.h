/* Words on a picture or a page. */
#pragma once

#include "draw/appearance.h"

#include <pango/pangocairo.h>

/* Plain text, so safe for a user's own. Wraps at `max_width`, which may be INFINITY. */
PangoLayout *text_new(const char *text, double size, bool bold, double max_width);

/* A working's prose, with its coloured words. */
PangoLayout *text_new_prose(const char *prose, const Appearance *appearance, double max_width);
char *text_dup_prose_markup(const char *prose, const Appearance *appearance);

Vec2 text_get_size(PangoLayout *layout);
void text_draw(cairo_t *cr, PangoLayout *layout, Vec2 corner, Colour colour);
void text_draw_halo(cairo_t *cr, PangoLayout *layout, Vec2 corner, const Appearance *appearance);
