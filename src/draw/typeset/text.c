#include "draw/typeset/text.h"

#include "base/printable.h"
#include "draw/typeset/font.h"
#include "working/prose.h"

#define TEXT_FAMILIES "Cantarell, sans-serif"

enum { EM = 32 }; /* the size at which text is laid out */

static const double HALO_WIDTH = 0.3;  /* in ems */
static const double LEAST_SIZE = 1e-3; /* Cairo cannot scale by 0 */

/* Each thread has its own, as it has its own font map. */
static PangoContext *get_context(void)
{
    static GPrivate key = G_PRIVATE_INIT(g_object_unref);
    PangoContext *context = g_private_get(&key);
    if (context == NULL) {
        context = pango_font_map_create_context(pango_cairo_font_map_get_default());
        cairo_font_options_t *options = font_options_new();
        pango_cairo_context_set_font_options(context, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(context, FALSE);
        pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
        g_private_set(&key, context);
    }
    return context;
}

static double get_scale(PangoLayout *layout)
{
    return *(const double *)g_object_get_data(G_OBJECT(layout), "size") / EM;
}

static int to_units(PangoLayout *layout, double length)
{
    return (int)fmin(ceil(fmax(length, 0) / get_scale(layout) * PANGO_SCALE), G_MAXINT / 2.0);
}

void text_set_width(PangoLayout *layout, double width)
{
    pango_layout_set_width(layout, isfinite(width) ? to_units(layout, width) : -1);
}

void text_set_height(PangoLayout *layout, double height)
{
    pango_layout_set_height(layout, to_units(layout, height));
}

static PangoLayout *layout_new(double size, bool bold, double max_width)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, TEXT_FAMILIES);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

    PangoLayout *layout = pango_layout_new(get_context());
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    size = fmax(size, LEAST_SIZE);
    g_object_set_data_full(G_OBJECT(layout), "size", g_memdup2(&size, sizeof size), g_free);
    text_set_width(layout, max_width);
    return layout;
}

PangoLayout *text_new(const char *text, double size, bool bold, double max_width)
{
    PangoLayout *layout = layout_new(size, bold, max_width);
    g_autofree char *line = printable_dup_line(text);
    pango_layout_set_text(layout, line, -1);
    return layout;
}

char *text_dup_prose_markup(const char *prose, const Appearance *appearance)
{
    g_autofree char *normal = colour_to_hex(appearance->palette->normal);
    g_autofree char *tangent = colour_to_hex(appearance->palette->tangent);
    g_autofree char *printable = printable_dup_lines(prose);
    return prose_to_pango(printable, normal, tangent);
}

PangoLayout *text_new_prose(const char *prose, const Appearance *appearance, double max_width)
{
    g_autofree char *markup = text_dup_prose_markup(prose, appearance);
    PangoLayout *layout = layout_new(appearance->text_size, false, max_width);
    pango_layout_set_markup(layout, markup, -1);
    return layout;
}

Vec2 text_get_size(PangoLayout *layout)
{
    int width = 0;
    int height = 0;
    pango_layout_get_size(layout, &width, &height);
    return vec2_scale(vec2(width, height), get_scale(layout) / PANGO_SCALE);
}

double text_get_baseline(PangoLayout *layout)
{
    return get_scale(layout) * pango_units_to_double(pango_layout_get_baseline(layout));
}

static Colour run_colour(const PangoGlyphItem *run, Colour usual)
{
    for (const GSList *link = run->item->analysis.extra_attrs; link != NULL; link = link->next) {
        const PangoAttribute *attribute = link->data;
        if (attribute->klass->type == PANGO_ATTR_FOREGROUND) {
            const PangoColor own = ((const PangoAttrColor *)attribute)->color;
            return (Colour){own.red / 65535.0, own.green / 65535.0, own.blue / 65535.0};
        }
    }
    return usual;
}

/* An emoji is a picture, and has no outline. */
static bool has_outlines(PangoFont *font)
{
    return font != NULL && !hb_ot_color_has_png(hb_font_get_face(pango_font_get_hb_font(font)));
}

static void fill_runs(cairo_t *cr, PangoLayout *layout, Colour colour)
{
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
    do {
        const PangoGlyphItem *run = pango_layout_iter_get_run_readonly(iter);
        if (run == NULL) {
            continue;
        }
        PangoRectangle place;
        pango_layout_iter_get_run_extents(iter, NULL, &place);
        colour_use(cr, run_colour(run, colour), 1);
        cairo_move_to(cr, pango_units_to_double(place.x),
                      pango_units_to_double(pango_layout_iter_get_run_baseline(iter)));
        if (has_outlines(run->item->analysis.font)) {
            pango_cairo_glyph_string_path(cr, run->item->analysis.font, run->glyphs);
            cairo_fill(cr);
        } else {
            pango_cairo_show_glyph_string(cr, run->item->analysis.font, run->glyphs);
        }
    } while (pango_layout_iter_next_run(iter));
}

/* Saves the state, and goes to the layout's own corner and scale. */
static void enter(cairo_t *cr, PangoLayout *layout, Vec2 corner)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, get_scale(layout), get_scale(layout));
    cairo_move_to(cr, 0, 0);
}

void text_draw(cairo_t *cr, PangoLayout *layout, Vec2 corner, Colour colour)
{
    enter(cr, layout, corner);
    if (font_stays_text(cr)) {
        colour_use(cr, colour, 1);
        pango_cairo_show_layout(cr, layout);
    } else {
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        fill_runs(cr, layout, colour);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

void text_draw_halo(cairo_t *cr, PangoLayout *layout, Vec2 corner, const Appearance *appearance)
{
    enter(cr, layout, corner);
    pango_cairo_layout_path(cr, layout);
    font_stroke_halo(cr, appearance->palette->paper, HALO_WIDTH * EM);
    cairo_restore(cr);
}
