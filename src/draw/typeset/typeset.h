/* Lays out maths, and paints it. */
#pragma once

#include "draw/appearance.h"
#include "formula/maths/maths.h"

/* Maths is set this much larger than running text, as its letters are smaller for their size. */
#define MATHS_SCALE 1.25

typedef struct Typeset Typeset;

typedef struct {
    double width, height;
    double baseline; /* of the first line, from the top */
    double lead;     /* the width of what stands before the first relation */
} TypesetExtents;

/* Keeps nothing of `maths`. A row wider than `max_width` breaks before its relations, which are
 * aligned, and then inside them; it is never clipped. The first relation stands at `column` or as
 * near after it as it can, so that the lines of a section align. */
Typeset *typeset_new(const Maths *maths, double size, double max_width, double column);
void typeset_free(Typeset *typeset);

TypesetExtents typeset_get_extents(const Typeset *typeset);

/* `corner` is the top left. Colours and highlights come from the appearance. */
void typeset_draw(cairo_t *cr, const Typeset *typeset, Vec2 corner, const Appearance *appearance);

/* A rim of paper round the glyphs, to go under a label that lies on a drawing. */
void typeset_draw_halo(cairo_t *cr, const Typeset *typeset, Vec2 corner,
                       const Appearance *appearance);

/* `point` is measured from the top left. */
QuantityId typeset_quantity_at(const Typeset *typeset, Vec2 point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typeset, typeset_free)
