#include "draw/typeset/box.h"

/* Zones this close read as one. */
static const double ZONE_GAP = 0.3;

Box box_new(void)
{
    return (Box){.imprints = g_array_new(FALSE, FALSE, sizeof(Imprint)),
                 .zones = g_array_new(FALSE, FALSE, sizeof(Zone))};
}

void box_clear(Box *box)
{
    g_clear_pointer(&box->imprints, g_array_unref);
    g_clear_pointer(&box->zones, g_array_unref);
}

static void grow(Box *box, double right, double ascent, double descent)
{
    box->width = fmax(box->width, right);
    box->ascent = fmax(box->ascent, ascent);
    box->descent = fmax(box->descent, descent);
}

void box_add_glyph(Box *box, const Glyph *glyph, Vec2 origin, Vec2 scale)
{
    const Imprint imprint = {.glyph = glyph, .place = {origin.x, origin.y, scale.x, scale.y}};
    if (glyph->font != NULL) {
        g_array_append_val(box->imprints, imprint);
    }
    grow(box, origin.x + glyph->advance * scale.x, glyph->ascent * scale.y - origin.y,
         glyph->descent * scale.y + origin.y);
}

void box_add_rule(Box *box, Rect rule)
{
    const Imprint imprint = {.place = rule};
    g_array_append_val(box->imprints, imprint);
    grow(box, rule.x + rule.width, -rule.y, rule.y + rule.height);
}

static bool zone_continues(const Zone *left, const Zone *right)
{
    const double gap = right->rect.x - (left->rect.x + left->rect.width);
    return left->baseline == right->baseline && fabs(gap) < ZONE_GAP &&
           left->marked == right->marked && quantity_id_equal(left->quantity, right->quantity);
}

static void add_zone(Box *box, Zone zone)
{
    for (guint i = 0; i < box->zones->len; i++) {
        const Zone *left = &g_array_index(box->zones, Zone, i);
        if (zone_continues(left, &zone)) {
            zone.rect = rect_union(left->rect, zone.rect);
            g_array_remove_index(box->zones, i);
            break;
        }
    }
    g_array_append_val(box->zones, zone);
}

void box_add(Box *box, const Box *part, Vec2 origin)
{
    for (guint i = 0; i < part->imprints->len; i++) {
        Imprint imprint = g_array_index(part->imprints, Imprint, i);
        imprint.place.x += origin.x;
        imprint.place.y += origin.y;
        g_array_append_val(box->imprints, imprint);
    }
    for (guint i = 0; i < part->zones->len; i++) {
        Zone zone = g_array_index(part->zones, Zone, i);
        zone.rect.x += origin.x;
        zone.rect.y += origin.y;
        zone.baseline += origin.y;
        add_zone(box, zone);
    }
    grow(box, origin.x + part->width, part->ascent - origin.y, part->descent + origin.y);
}

void box_append(Box *box, const Box *part, double space)
{
    box_add(box, part, vec2(box->width + space, 0));
    box->overhang = part->overhang;
}

void box_tag(Box *box, QuantityId quantity, bool marked, double scale)
{
    for (guint i = 0; i < box->imprints->len; i++) {
        Imprint *imprint = &g_array_index(box->imprints, Imprint, i);
        if (imprint->quantity.kind == QUANTITY_NONE) {
            imprint->quantity = quantity;
        }
    }
    /* As tall as a digit at least, so that the grounds along a line match. */
    const double ascent = fmax(box->ascent, 0.68 * scale);
    const double descent = fmax(box->descent, 0.1 * scale);
    const Zone zone = {{0, -ascent, box->width, ascent + descent}, 0, quantity, marked};
    g_array_append_val(box->zones, zone);
}
