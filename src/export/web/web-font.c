/* The outlines that the page does not use are blanked where they lie, so that no table has to be
 * rebuilt, and WOFF's compression then squeezes them out. */
#include "export/web/web-font.h"

#include "draw/typeset/font.h"

#include <gio/gio.h>
#include <pango/pangocairo.h>
#include <string.h>

#define FAMILY "Latin Modern Math"

/* In the order that WOFF wants. */
static const char *const TABLES[] = {"CFF ", "GSUB", "MATH", "OS/2", "cmap", "head",
                                     "hhea", "hmtx", "maxp", "name", "post"};

enum { MOST_SIZES = 16, WOFF_HEADER = 44, WOFF_ENTRY = 20, SFNT_HEADER = 12, SFNT_ENTRY = 16 };
enum { CFF_CHARSTRINGS = 17, CFF_END_CHAR = 14 };

static void add_character(hb_set_t *glyphs, gunichar character)
{
    for (Face face = FACE_UPRIGHT; face <= FACE_ITALIC; face++) {
        for (const Glyph *glyph = font_get_glyph(character, face, false);
             glyph != NULL && glyph->thin; glyph = glyph->taller) {
            hb_set_add(glyphs, (hb_codepoint_t)glyph->index);
        }
    }
}

/* With the pieces that a very tall bracket or root is built from. */
static void add_stretchy(hb_set_t *glyphs, hb_font_t *font, gunichar character)
{
    hb_ot_math_glyph_part_t parts[MOST_SIZES];
    unsigned count = MOST_SIZES;
    hb_codepoint_t whole = 0;
    add_character(glyphs, character);
    hb_font_get_nominal_glyph(font, character, &whole);
    hb_ot_math_get_glyph_assembly(font, whole, HB_DIRECTION_TTB, 0, &count, parts, NULL);
    for (unsigned i = 0; i < count; i++) {
        hb_set_add(glyphs, parts[i].glyph);
    }
}

static hb_set_t *find_glyphs(hb_font_t *font, const char *body)
{
    hb_set_t *glyphs = hb_set_create(), *lookups = hb_set_create();
    /* These are drawn without being written, or are written as entities. */
    for (const char *at = "√()|<>&\"'"; *at != '\0'; at = g_utf8_next_char(at)) {
        add_stretchy(glyphs, font, g_utf8_get_char(at));
    }
    for (const char *tag = strchr(body, '<'); tag != NULL; tag = strchr(tag + 1, '<')) {
        for (const char *at = tag[1] == 'm' ? strchr(tag, '>') + 1 : "<"; *at != '<';
             at = g_utf8_next_char(at)) {
            add_character(glyphs, g_utf8_get_char(at));
        }
    }
    /* A browser may choose the cuts that are meant for scripts. */
    hb_face_t *face = hb_font_get_face(font);
    hb_ot_layout_collect_lookups(face, HB_OT_TAG_GSUB, NULL, NULL, NULL, lookups);
    hb_ot_layout_lookups_substitute_closure(face, lookups, glyphs);
    hb_set_destroy(lookups);
    return glyphs;
}

/* Big-endian, and 0 past the table's end. */
static guint read_number(const GByteArray *table, guint at, guint size)
{
    guint number = 0;
    for (guint i = at; i < at + size; i++) {
        number = number << 8 | (i < table->len ? table->data[i] : 0);
    }
    return number;
}

/* Where that item of a CFF INDEX begins. The one after the last is where the INDEX ends. */
static guint find_item(const GByteArray *cff, guint index, guint item)
{
    const guint count = read_number(cff, index, 2), size = read_number(cff, index + 2, 1);
    return index + 2 + (count + 1) * size + read_number(cff, index + 3 + item * size, size);
}

/* The INDEX of outlines; or 0. The Top DICT has its offset just before its operator, and a font
 * this large needs the long form of a number, which begins with 29. */
static guint find_outlines(const GByteArray *cff, guint glyph_count)
{
    const guint top = find_item(cff, read_number(cff, 2, 1), 1);
    for (guint at = find_item(cff, top, 0); at < MIN(find_item(cff, top, 1), cff->len); at++) {
        const guint offset = read_number(cff, at + 1, 4);
        if (cff->data[at] == 29 && read_number(cff, at + 5, 1) == CFF_CHARSTRINGS &&
            read_number(cff, offset, 2) == glyph_count) {
            return offset;
        }
    }
    return 0;
}

static void blank_unused(GByteArray *cff, hb_font_t *font, const char *body)
{
    const guint count = hb_face_get_glyph_count(hb_font_get_face(font));
    const guint outlines = find_outlines(cff, count);
    hb_set_t *used = find_glyphs(font, body);
    for (guint glyph = 1; outlines > 0 && glyph < count; glyph++) {
        const guint start = find_item(cff, outlines, glyph);
        const guint end = find_item(cff, outlines, glyph + 1);
        if (!hb_set_has(used, glyph) && start < end && end <= cff->len) {
            memset(cff->data + start, CFF_END_CHAR, end - start);
        }
    }
    hb_set_destroy(used);
}

static void append_words(GByteArray *out, const guint *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const guint32 word = GUINT32_TO_BE(words[i]);
        g_byte_array_append(out, (const guint8 *)&word, sizeof word);
    }
}

/* Returns its length as it is stored, which is compressed only if that makes it shorter. */
static guint append_table(GByteArray *out, const GByteArray *table)
{
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 9);
    g_autoptr(GByteArray) packed = g_byte_array_sized_new(table->len + 1);
    gsize read = 0, length = 0;
    const bool shrinks = g_converter_convert(G_CONVERTER(zlib), table->data, table->len,
                                             packed->data, table->len + 1, G_CONVERTER_INPUT_AT_END,
                                             &read, &length, NULL) == G_CONVERTER_FINISHED &&
                         length < table->len;
    length = shrinks ? length : table->len;
    g_byte_array_append(out, shrinks ? packed->data : table->data, (guint)length);
    g_byte_array_append(out, (const guint8[3]){0}, -length % 4);
    return (guint)length;
}

static GByteArray *dup_woff(hb_font_t *font, const char *body)
{
    const guint count = G_N_ELEMENTS(TABLES), start = WOFF_HEADER + count * WOFF_ENTRY;
    g_autoptr(GByteArray) entries = g_byte_array_new(), tables = g_byte_array_new();
    guint unpacked = SFNT_HEADER + count * SFNT_ENTRY;
    for (guint i = 0; i < count; i++) {
        const hb_tag_t tag = hb_tag_from_string(TABLES[i], 4);
        hb_blob_t *blob = hb_face_reference_table(hb_font_get_face(font), tag);
        g_autoptr(GByteArray) table = g_byte_array_new();
        g_byte_array_append(table, (const guint8 *)hb_blob_get_data(blob, NULL),
                            hb_blob_get_length(blob));
        hb_blob_destroy(blob);
        if (i == 0) {
            blank_unused(table, font, body);
        }
        guint checksum = 0;
        for (guint at = 0; at < table->len; at += 4) {
            checksum += read_number(table, at, 4);
        }
        const guint offset = start + tables->len, length = append_table(tables, table);
        append_words(entries, (guint[]){tag, offset, length, table->len, checksum}, WOFF_ENTRY / 4);
        unpacked += (table->len + 3) / 4 * 4;
    }
    const guint header[WOFF_HEADER / 4] = {HB_TAG('w', 'O', 'F', 'F'), HB_TAG('O', 'T', 'T', 'O'),
                                           start + tables->len, count << 16, unpacked};
    GByteArray *woff = g_byte_array_new();
    append_words(woff, header, G_N_ELEMENTS(header));
    g_byte_array_append(woff, entries->data, entries->len);
    return g_byte_array_append(woff, tables->data, tables->len);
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
    g_autoptr(GByteArray) woff = dup_woff(pango_font_get_hb_font(font), body);
    g_autofree char *base64 = g_base64_encode(woff->data, woff->len);
    return g_strdup_printf(
        "/* Some glyphs of " FAMILY ", by B. Jackowski, P. Strzelczyk and P. Pianowski, under the\n"
        " * GUST Font License. The whole font is at gust.org.pl/projects/e-foundry/lm-math. */\n"
        "@font-face{font-family:\"Carom Maths\";src:url(data:font/woff;base64,%s)}",
        base64);
}
