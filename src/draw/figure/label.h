/* Words or maths that lie on a drawing, with a rim of paper to keep them readable. */
#pragma once

#include "draw/look.h"
#include "draw/rect.h"
#include "formula/maths.h"

typedef struct Label Label;

/* A long text is cut short with an ellipsis. */
Label *label_new_text(const char *text, double size, bool bold, Colour colour);
Label *label_new_maths(const Maths *maths, double size);
void label_free(Label *label);

Vec2 label_get_size(const Label *label);

/* `fade` goes from 0, in full, to 1, unseen. A `marked` label lies on a framed patch of the
 * highlight's colour. */
void label_draw(cairo_t *cr, const Label *label, Vec2 centre, double fade, bool marked,
                const Look *look);

/* Draws one line of text, and returns its box. `align` is the point of that box, in shares of its
 * size, that is put on `point`. */
Rect label_write(cairo_t *cr, const char *text, Vec2 point, Vec2 align, Colour colour,
                 const Look *look);

/* Of the words on a drawing, against running text. */
#define CAPTION_SCALE 0.9

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Label, label_free)
