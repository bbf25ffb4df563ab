/* Shared by the files that paint a diagram. */
#pragma once

#include "draw/diagram/layout.h"
#include "draw/diagram/tags.h"

typedef struct {
    cairo_t *cr;
    const Diagram *diagram;
    const DiagramLayout *layout;
    Appearance appearance;
    Hotspots *hotspots;
    double phase;
    /* Of the panel in hand. */
    const DiagramPanel *panel;
    Placer *placer;
    Tags tags;
} DiagramPainter;

static inline double painter_get_em(const DiagramPainter *painter)
{
    return painter->appearance.text_size;
}

/* It has no label if the fact has no value. */
TagPart tag_part_new_fact(const DiagramFact *fact, bool is_brief, double size, double fade);

/* Writes it at once, and returns its box. */
Rect painter_write_beside(DiagramPainter *painter, TagPart part, Vec2 point, Vec2 side);

/* The arrows and the words of the panel in hand, whose sketch has been painted. */
void painter_annotate(DiagramPainter *painter);
