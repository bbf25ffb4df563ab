/* The words of one panel. They are gathered first, so that each can keep off the others. */
#pragma once

#include "draw/hotspots.h"
#include "draw/labels/label.h"
#include "draw/labels/placer.h"

enum { MOST_TAGS = 32 };

typedef struct {
    Label *label;
    QuantityId quantity;
    bool is_marked;
    double fade;
} TagPart;

/* One label or two, which move together. */
typedef struct {
    TagPart parts[2];
    bool is_stacked; /* else they stand side by side */
} Tag;

typedef struct {
    Tag tags[MOST_TAGS];
    Placement places[MOST_TAGS];
    size_t count;
} Tags;

/* Takes over the labels, which may be NULL. Returns the place to fill in, which has the tag's size;
 * or NULL if there is nothing to write. */
Placement *tags_add(Tags *tags, Tag tag, double em);

/* Moves the boxes along the axis until they are apart and inside the area. */
void tags_spread(Tags *tags, bool is_upright, double gap, Rect area);

/* Empties the list, and tells the placer where the tags went. Returns the foot of the lowest. */
double tags_draw(cairo_t *cr, Tags *tags, Placer *placer, const Appearance *appearance,
                 Hotspots *hotspots);
