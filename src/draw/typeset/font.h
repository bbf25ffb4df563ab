/* The maths font's glyphs and measures, in ems. They last for ever, and any thread may use them. */
#pragma once

#include "draw/appearance.h"

#include <glib.h>
#include <hb-ot.h>
#include <stdbool.h>

typedef enum { FACE_UPRIGHT, FACE_ITALIC, FACE_BOLD } Face;

typedef struct Glyph Glyph;

struct Glyph {
    cairo_scaled_font_t *font;
    double font_size; /* how many of that font's units make an em of maths */
    unsigned long index;
    char text[8]; /* what a reader who copies it gets */
    double advance, ascent, descent;
    double overhang;     /* of a slanted letter, past its advance */
    bool thin;           /* it comes from the maths font, which was cut for paper */
    const Glyph *taller; /* the next size of a bracket or a root sign; or NULL */
};

/* With no font at all, every glyph is blank and has no font. This then says so. */
bool font_check_installed(GError **error);

/* `small` asks for the sturdier cut that is meant for scripts. */
const Glyph *font_get_glyph(gunichar character, Face face, bool small);

/* One of the MATH table's lengths; `usual` stands in for it when no maths font is installed. */
double font_get_length(hb_ot_math_constant_t constant, double usual);

/* Unhinted, so that one layout suits every scale and surface. */
cairo_font_options_t *font_options_new(void);

/* True for PDF and print, where type must stay text. Elsewhere it is filled as outlines, because
 * Cairo before 1.18 would move each glyph to a whole pixel and spoil the spacing. */
bool font_stays_text(cairo_t *cr);

/* Turns the outlines in the current path into a rim of paper. */
void font_stroke_halo(cairo_t *cr, Colour paper, double width);
