/* A piece of laid-out maths. Lengths are in ems, from the left end of its baseline, y down. */
#pragma once

#include "draw/rect.h"
#include "draw/typeset/font.h"
#include "formula/quantity.h"

typedef struct {
    const Glyph *glyph; /* NULL for a rule */
    Rect place;         /* a rule's rectangle; or a glyph's origin, and its scale each way */
    QuantityId quantity;
} Imprint;

/* The room taken by a node that has a quantity or is marked. */
typedef struct {
    Rect rect;
    double baseline;
    QuantityId quantity;
    bool marked;
} Zone;

typedef struct {
    double width, ascent, descent;
    double overhang; /* the part of the width that a subscript may tuck under */
    GArray *imprints;
    GArray *zones; /* inner ones first */
} Box;

Box box_new(void);
void box_clear(Box *box);

/* These three grow the box to hold what is added. */
void box_add_glyph(Box *box, const Glyph *glyph, Vec2 origin, Vec2 scale);
void box_add_rule(Box *box, Rect rule);
void box_add(Box *box, const Box *part, Vec2 origin);

void box_append(Box *box, const Box *part, double space);

/* Makes the whole box a zone, and gives the quantity to all in it that has none. */
void box_tag(Box *box, QuantityId quantity, bool marked, double scale);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Box, box_clear)
