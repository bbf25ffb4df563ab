#include "draw/typeset/font.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define MATHS_FAMILIES "Latin Modern Math, STIX Two Math, DejaVu Math TeX Gyre, serif"

/* Fonts are loaded at this one size, and scaled when drawn. */
enum { EM = 100, HB_EM = EM * PANGO_SCALE, MAX_VARIANTS = 16 };

/* Chinese fills its em, and would tower over the letters beside it. */
static const double WIDE_SCALE = 0.82;

typedef struct {
    PangoFontset *faces[FACE_BOLD + 1];
    bool installed;
    PangoFont *maths; /* NULL when no font with a MATH table is installed */
    hb_font_t *measures;
    GHashTable *glyphs;
} Fonts;

/* Pango's objects are for one thread at a time. */
static GMutex lock;

cairo_font_options_t *font_options_new(void)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    return options;
}

bool font_stays_text(cairo_t *cr)
{
    const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
    return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS;
}

void font_stroke_halo(cairo_t *cr, Colour paper, double width)
{
    colour_use(cr, paper, 0.9);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width);
    cairo_set_tolerance(cr, 0.5); /* nobody sees the rim's facets, and fewer are quicker */
    cairo_stroke(cr);
}

static PangoFontset *load_face(PangoContext *context, const char *name)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string(name);
    pango_font_description_set_absolute_size(description, HB_EM);
    return pango_context_load_fontset(context, description, pango_language_from_string("zh-cn"));
}

static const Fonts *get_fonts(void)
{
    static Fonts fonts;
    static PangoContext *context;
    if (g_once_init_enter(&context)) {
        g_autoptr(PangoFontMap) map = pango_cairo_font_map_new();
        PangoContext *made = pango_font_map_create_context(map);
        cairo_font_options_t *options = font_options_new();
        pango_cairo_context_set_font_options(made, options);
        cairo_font_options_destroy(options);

        fonts.faces[FACE_UPRIGHT] = load_face(made, MATHS_FAMILIES);
        fonts.faces[FACE_ITALIC] = load_face(made, "serif Italic");
        fonts.faces[FACE_BOLD] = load_face(made, "serif Bold");
        fonts.glyphs = g_hash_table_new(NULL, NULL);
        g_autoptr(PangoFont) first = pango_fontset_get_font(fonts.faces[FACE_UPRIGHT], 'x');
        fonts.installed = first != NULL;
        /* Some text fonts have a MATH table with nothing in it. */
        if (fonts.installed &&
            hb_ot_math_get_constant(pango_font_get_hb_font(first),
                                    HB_OT_MATH_CONSTANT_SUPERSCRIPT_SHIFT_UP) > 0) {
            fonts.measures = pango_font_get_hb_font(first);
            fonts.maths = g_steal_pointer(&first);
        }
        g_once_init_leave(&context, made);
    }
    return &fonts;
}

bool font_check_installed(GError **error)
{
    return get_fonts()->installed ||
           input_refuse(error, _("No font is installed, so no text can be drawn. Install one, such "
                                 "as Cantarell."));
}

double font_get_length(hb_ot_math_constant_t constant, double usual)
{
    hb_font_t *measures = get_fonts()->measures;
    return measures != NULL ? hb_ot_math_get_constant(measures, constant) / (double)HB_EM : usual;
}

/* A maths font keeps its italic and bold letters in Unicode's mathematical alphabets. */
static gunichar styled(gunichar character, Face face)
{
    static const struct {
        gunichar first, last, italic, bold;
    } ALPHABETS[] = {
        {'h', 'h', 0x210e, 0x1d421},    {'a', 'z', 0x1d44e, 0x1d41a},
        {'A', 'Z', 0x1d434, 0x1d400},   {0x3b1, 0x3c9, 0x1d6fc, 0x1d6c2},
        {0x391, 0x3a9, 0x391, 0x1d6a8}, {'0', '9', '0', 0x1d7ce},
    };
    for (size_t i = 0; face != FACE_UPRIGHT && i < G_N_ELEMENTS(ALPHABETS); i++) {
        if (character >= ALPHABETS[i].first && character <= ALPHABETS[i].last) {
            const gunichar start = face == FACE_BOLD ? ALPHABETS[i].bold : ALPHABETS[i].italic;
            return start + character - ALPHABETS[i].first;
        }
    }
    return character;
}

static hb_codepoint_t find_index(PangoFont *font, gunichar character, bool small)
{
    const hb_feature_t script_style = {HB_TAG('s', 's', 't', 'y'), small, 0, HB_FEATURE_GLOBAL_END};
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf32(buffer, &character, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    hb_shape(pango_font_get_hb_font(font), buffer, &script_style, 1);
    const hb_codepoint_t index = hb_buffer_get_glyph_infos(buffer, NULL)->codepoint;
    hb_buffer_destroy(buffer);
    return index;
}

static Glyph *glyph_new(PangoFont *font, hb_codepoint_t index, gunichar character)
{
    hb_font_t *measures = pango_font_get_hb_font(font);
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(measures, index, &ink);
    const double size = g_unichar_iswide(character) ? EM / WIDE_SCALE : EM;
    const double unit = 1 / (size * PANGO_SCALE);

    Glyph *glyph = g_new(Glyph, 1);
    *glyph = (Glyph){
        .font = cairo_scaled_font_reference(pango_cairo_font_get_scaled_font((gpointer)font)),
        .font_size = size,
        .index = index,
        .advance = hb_font_get_glyph_h_advance(measures, index) * unit,
        .ascent = ink.y_bearing * unit,
        .descent = -(ink.y_bearing + ink.height) * unit,
        .overhang = hb_ot_math_get_glyph_italics_correction(measures, index) * unit,
        .thin = font == get_fonts()->maths,
    };
    g_unichar_to_utf8(character, glyph->text);
    return glyph;
}

static Glyph *load_glyph(const Fonts *fonts, gunichar character, Face face, bool small)
{
    if (!fonts->installed) {
        return g_memdup2(&(Glyph){.advance = 0.5, .ascent = 0.7}, sizeof(Glyph));
    }
    const gunichar letter = styled(character, face);
    if (fonts->maths == NULL || !pango_font_has_char(fonts->maths, letter)) {
        const Face fallback = g_unichar_iswide(character) ? FACE_UPRIGHT : face;
        g_autoptr(PangoFont) font = pango_fontset_get_font(fonts->faces[fallback], character);
        return glyph_new(font, find_index(font, character, false), character);
    }

    Glyph *glyph = glyph_new(fonts->maths, find_index(fonts->maths, letter, small), character);
    hb_ot_math_glyph_variant_t variants[MAX_VARIANTS];
    unsigned count = MAX_VARIANTS;
    hb_ot_math_get_glyph_variants(fonts->measures, (hb_codepoint_t)glyph->index, HB_DIRECTION_TTB,
                                  0, &count, variants);
    /* The first variant is the glyph itself. */
    while (count-- > 1) {
        Glyph *variant = glyph_new(fonts->maths, variants[count].glyph, character);
        variant->taller = glyph->taller;
        glyph->taller = variant;
    }
    return glyph;
}

const Glyph *font_get_glyph(gunichar character, Face face, bool small)
{
    const Fonts *fonts = get_fonts();
    gpointer key = GUINT_TO_POINTER(character << 3 | face << 1 | small);
    g_mutex_lock(&lock);
    Glyph *glyph = g_hash_table_lookup(fonts->glyphs, key);
    if (glyph == NULL) {
        glyph = load_glyph(fonts, character, face, small);
        g_hash_table_insert(fonts->glyphs, key, glyph);
    }
    g_mutex_unlock(&lock);
    return glyph;
}
