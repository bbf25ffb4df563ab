/* Words or maths that lie on a drawing, and may need a backing to be read. */
#pragma once

#include "draw/appearance.h"
#include "draw/rect.h"
#include "formula/maths/maths.h"

typedef struct Label Label;

/* A long text is cut short with an ellipsis. */
Label *label_new_text(const char *text, double size, bool bold, Colour colour);

/* Wraps at `width`, which may be INFINITY. */
Label *label_new_paragraph(const char *text, double size, bool bold, Colour colour, double width);

/* The text, cut short with an ellipsis if its label would be wider than `width`. */
char *label_dup_fitted(const char *text, double size, bool bold, double width);
Label *label_new_maths(const Maths *maths, double size);
void label_free(Label *label);

Vec2 label_get_size(const Label *label);

typedef enum {
    BACKING_NONE,
    BACKING_HALO,
    BACKING_PATCH, /* framed, in the highlight's colour: it is to be noticed */
} Backing;

/* `fade` goes from 0, in full, to 1, unseen. */
void label_draw(cairo_t *cr, const Label *label, Vec2 centre, double fade, Backing backing,
                const Appearance *appearance);

/* Draws one line of text with no backing, and returns its box. `align` is the point of that box, in
 * shares of its size, that is put on `point`. */
Rect label_write(cairo_t *cr, const char *text, Vec2 point, Vec2 align, Colour colour,
                 const Appearance *appearance);

/* Of the words on a drawing, against running text. */
#define CAPTION_SCALE 0.9

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Label, label_free)
