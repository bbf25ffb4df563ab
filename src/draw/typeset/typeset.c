#include "draw/typeset/typeset.h"

#include "draw/pen.h"
#include "draw/typeset/wrap.h"

/* In ems. The maths font's hairlines would vanish on a projector without the added weight. */
static const double ADDED_WEIGHT = 0.02;
static const double HALO_WIDTH = 0.26;
static const double GROUND_MARGIN = 0.1;

/* Text in a PDF gets no added weight, and its colours would print as pale greys. */
static const double ADDED_INK = 0.3;

struct Typeset {
    Box box;
    double size, lead;
};

Typeset *typeset_new(const Maths *maths, double size, double max_width, double column)
{
    Typeset *typeset = g_new0(Typeset, 1);
    typeset->size = size;
    typeset->box = wrap(maths, max_width / size, column / size, &typeset->lead);
    return typeset;
}

void typeset_free(Typeset *typeset)
{
    if (typeset != NULL) {
        box_clear(&typeset->box);
        g_free(typeset);
    }
}

TypesetExtents typeset_get_extents(const Typeset *typeset)
{
    const Box *box = &typeset->box;
    return (TypesetExtents){.width = box->width * typeset->size,
                            .height = (box->ascent + box->descent) * typeset->size,
                            .baseline = box->ascent * typeset->size,
                            .lead = typeset->lead * typeset->size};
}

/* Saves the context, and moves it to the first baseline, in ems. */
static void enter(cairo_t *cr, const Typeset *typeset, Vec2 corner)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, corner.x, corner.y + typeset->box.ascent * typeset->size);
    cairo_scale(cr, typeset->size, typeset->size);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static cairo_glyph_t select_glyph(cairo_t *cr, const Imprint *imprint)
{
    const Glyph *glyph = imprint->glyph;
    cairo_matrix_t matrix;
    cairo_scaled_font_get_font_matrix(glyph->font, &matrix);
    cairo_matrix_scale(&matrix, imprint->place.width / glyph->font_size,
                       imprint->place.height / glyph->font_size);
    cairo_set_scaled_font(cr, glyph->font);
    cairo_set_font_matrix(cr, &matrix);
    return (cairo_glyph_t){glyph->index, imprint->place.x, imprint->place.y};
}

static void trace(cairo_t *cr, const Imprint *imprint)
{
    if (imprint->glyph != NULL) {
        const cairo_glyph_t glyph = select_glyph(cr, imprint);
        cairo_glyph_path(cr, &glyph, 1);
    } else {
        const Rect rule = imprint->place;
        cairo_rectangle(cr, rule.x, rule.y, rule.width, rule.height);
    }
}

static void show_as_text(cairo_t *cr, const Imprint *imprint)
{
    const cairo_glyph_t glyph = select_glyph(cr, imprint);
    const cairo_text_cluster_t cluster = {(int)strlen(imprint->glyph->text), 1};
    cairo_show_text_glyphs(cr, imprint->glyph->text, cluster.num_bytes, &glyph, 1, &cluster, 1, 0);
}

static bool is_lit(const Zone *zone, const Appearance *appearance)
{
    return zone->marked || appearance_is_highlighted(appearance, zone->quantity);
}

static Colour get_colour(const Imprint *imprint, const GArray *zones, const Appearance *appearance)
{
    bool lit = appearance->on_patch;
    for (guint i = 0; !lit && i < zones->len; i++) {
        const Zone *zone = &g_array_index(zones, Zone, i);
        lit = is_lit(zone, appearance) && rect_contains(rect_inset(zone->rect, -GROUND_MARGIN / 4),
                                                        rect_corner(imprint->place));
    }
    const Colour colour = appearance_quantity_colour(appearance, imprint->quantity);
    return lit ? appearance_on_highlight(appearance, colour) : colour;
}

static void draw_grounds(cairo_t *cr, const GArray *zones, const Appearance *appearance)
{
    for (guint i = 0; i < zones->len; i++) {
        const Zone *zone = &g_array_index(zones, Zone, i);
        if (is_lit(zone, appearance)) {
            path_rounded_rect(cr, rect_inset(zone->rect, -GROUND_MARGIN), GROUND_MARGIN);
        }
    }
    colour_use(cr, appearance->palette->highlight, 1);
    cairo_fill(cr);
}

void typeset_draw(cairo_t *cr, const Typeset *typeset, Vec2 corner, const Appearance *appearance)
{
    const bool as_text = font_stays_text(cr);
    enter(cr, typeset, corner);
    draw_grounds(cr, typeset->box.zones, appearance);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(cr, ADDED_WEIGHT);
    for (guint i = 0; i < typeset->box.imprints->len; i++) {
        const Imprint *imprint = &g_array_index(typeset->box.imprints, Imprint, i);
        const Colour colour = get_colour(imprint, typeset->box.zones, appearance);
        colour_use(cr, colour_mix(colour, appearance->palette->ink, as_text ? ADDED_INK : 0), 1);
        if (imprint->glyph != NULL && as_text) {
            show_as_text(cr, imprint);
            continue;
        }
        trace(cr, imprint);
        if (imprint->glyph != NULL && imprint->glyph->thin) {
            cairo_stroke_preserve(cr);
        }
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void typeset_draw_halo(cairo_t *cr, const Typeset *typeset, Vec2 corner,
                       const Appearance *appearance)
{
    enter(cr, typeset, corner);
    for (guint i = 0; i < typeset->box.imprints->len; i++) {
        trace(cr, &g_array_index(typeset->box.imprints, Imprint, i));
    }
    font_stroke_halo(cr, appearance->palette->paper, HALO_WIDTH);
    cairo_restore(cr);
}

QuantityId typeset_quantity_at(const Typeset *typeset, Vec2 point)
{
    const Vec2 at = vec2(point.x / typeset->size, point.y / typeset->size - typeset->box.ascent);
    for (guint i = 0; i < typeset->box.zones->len; i++) {
        const Zone *zone = &g_array_index(typeset->box.zones, Zone, i);
        if (zone->quantity.kind != QUANTITY_NONE &&
            rect_contains(rect_inset(zone->rect, -GROUND_MARGIN), at)) {
            return zone->quantity;
        }
    }
    return NO_QUANTITY;
}
