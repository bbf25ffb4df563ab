#include "export/web/web-font.h"

#include "draw/typeset/font.h"

#include <hb-subset.h>
#include <pango/pangocairo.h>
#include <string.h>

#define FAMILY "Latin Modern Math"

static void add_characters(hb_set_t *glyphs, const char *text, char end)
{
    for (const char *at = text; *at != end; at = g_utf8_next_char(at)) {
        for (Face face = FACE_UPRIGHT; face <= FACE_ITALIC; face++) {
            const Glyph *glyph = font_get_glyph(g_utf8_get_char(at), face, false);
            hb_set_add(glyphs, glyph->thin ? (hb_codepoint_t)glyph->index : 0);
        }
    }
}

/* HarfBuzz adds the taller sizes of each bracket and root, and the pieces of the tallest. */
static char *dup_subset_in_base64(hb_face_t *whole, const char *body)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_set_t *glyphs = hb_subset_input_glyph_set(input);
    /* These are drawn without being written, or are written as entities. */
    add_characters(glyphs, "√()|<>&\"'", '\0');
    for (const char *tag = strchr(body, '<'); tag != NULL; tag = strchr(tag + 1, '<')) {
        add_characters(glyphs, tag[1] == 'm' ? strchr(tag, '>') + 1 : "<", '<');
    }
    hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG),
               HB_TAG('s', 's', 't', 'y'));
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE);

    hb_face_t *subset = hb_subset_or_fail(whole, input);
    hb_subset_input_destroy(input);
    if (subset == NULL) {
        return NULL;
    }
    hb_blob_t *file = hb_face_reference_blob(subset);
    char *base64 =
        g_base64_encode((const guchar *)hb_blob_get_data(file, NULL), hb_blob_get_length(file));
    hb_blob_destroy(file);
    hb_face_destroy(subset);
    return base64;
}

char *web_font_dup_rule(const char *body)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    g_autoptr(PangoFontDescription) wanted = pango_font_description_from_string(FAMILY ", 12");
    g_autoptr(PangoFont) font = pango_context_load_font(context, wanted);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) found = font != NULL ? pango_font_describe(font) : NULL;
    if (found == NULL || g_strcmp0(pango_font_description_get_family(found), FAMILY) != 0 ||
        strstr(body, "<math") == NULL) {
        return g_strdup("");
    }
    g_autofree char *base64 =
        dup_subset_in_base64(hb_font_get_face(pango_font_get_hb_font(font)), body);
    if (base64 == NULL) {
        return g_strdup("");
    }
    return g_strdup_printf(
        "/* Some glyphs of " FAMILY ", by B. Jackowski, P. Strzelczyk and P. Pianowski, under the\n"
        " * GUST Font License. The whole font is at gust.org.pl/projects/e-foundry/lm-math. */\n"
        "@font-face{font-family:\"Carom Maths\";src:url(data:font/otf;base64,%s)}",
        base64);
}
