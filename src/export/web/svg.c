/* Cairo's SVG is written again: what it refers to becomes a definition of the page, its styles
 * become classes, and its colours become variables. */
#include "export/web/svg.h"

#include "base/printable.h"
#include "export/output.h"
#include "export/web/svg-path.h"

#include <string.h>

typedef struct {
    char *name;
    GStrv keys, values;
    GPtrArray *children;
} Element;

typedef struct {
    Html *html;
    GPtrArray *open;   /* the elements that are being read, outermost first */
    GHashTable *by_id; /* borrows */
    bool in_clip;
} Rewriter;

static void append_element(GString *out, Rewriter *rewriter, const Element *element);

static void element_free(Element *element)
{
    g_free(element->name);
    g_strfreev(element->keys);
    g_strfreev(element->values);
    g_ptr_array_unref(element->children);
    g_free(element);
}

static Element *element_new(const char *name, const char **keys, const char **values)
{
    Element *element = g_new(Element, 1);
    *element = (Element){g_strdup(name), g_strdupv((GStrv)keys), g_strdupv((GStrv)values),
                         g_ptr_array_new_with_free_func((GDestroyNotify)element_free)};
    return element;
}

static const char *get_attribute(const Element *element, const char *key)
{
    for (size_t i = 0; element->keys[i] != NULL; i++) {
        if (g_str_equal(element->keys[i], key)) {
            return element->values[i];
        }
    }
    return NULL;
}

static void start_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                          const char **keys, const char **values, gpointer data,
                          GError **error G_GNUC_UNUSED)
{
    const Rewriter *rewriter = data;
    const Element *parent = rewriter->open->pdata[rewriter->open->len - 1];
    Element *element = element_new(name, keys, values);
    g_ptr_array_add(parent->children, element);
    g_ptr_array_add(rewriter->open, element);
    if (get_attribute(element, "id") != NULL) {
        g_hash_table_insert(rewriter->by_id, (gpointer)get_attribute(element, "id"), element);
    }
}

static void end_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                        gpointer data, GError **error G_GNUC_UNUSED)
{
    const Rewriter *rewriter = data;
    g_ptr_array_remove_index(rewriter->open, rewriter->open->len - 1);
}

/* Reads up to `count` numbers, whatever lies between them. Returns where they end. */
static const char *read_numbers(const char *text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = g_ascii_strtod(text + strcspn(text, "-0123456789"), &end);
        text = end;
    }
    return text;
}

/* "#id" and "url(#id)" are made to point at the page's own definition. */
static void append_value(GString *out, Rewriter *rewriter, const char *value)
{
    const char *mark = strchr(value, '#');
    if (mark == NULL) {
        g_string_append(out, value);
        return;
    }
    g_autofree char *id = g_strndup(mark + 1, strcspn(mark + 1, ")"));
    const Element *target = g_hash_table_lookup(rewriter->by_id, id);
    g_autoptr(GString) definition = g_string_new(NULL);
    Rewriter inner = *rewriter;
    inner.in_clip = g_str_equal(target->name, "clipPath");
    append_element(definition, &inner, target);
    g_string_append_printf(out, "%.*s#d%u%s", (int)(mark - value), value,
                           numbering_add(&rewriter->html->definitions, definition->str),
                           mark + 1 + strlen(id));
}

static void append_property(GString *style, Rewriter *rewriter, const char *key, const char *value,
                            double scale)
{
    g_string_append_printf(style, "%s:", key);
    if (g_str_equal(key, "stroke-width") || g_str_has_prefix(key, "stroke-dash")) {
        for (const char *at = value; at != NULL && strpbrk(at, "0123456789") != NULL;) {
            double length = 0;
            at = read_numbers(at, &length, 1);
            append_decimal(style, scale * length, 2);
            g_string_append_c(style, ' ');
        }
    } else {
        append_value(style, rewriter, value);
    }
    g_string_append_c(style, ';');
}

/* Cairo 1.16 writes these inside a style, and 1.18 as attributes. */
static bool is_property(const char *key)
{
    return g_str_has_prefix(key, "fill") || g_str_has_prefix(key, "stroke") ||
           g_str_has_prefix(key, "stop-") || g_str_equal(key, "clip-rule");
}

static char *dup_style(Rewriter *rewriter, const Element *element, double scale)
{
    GString *style = g_string_new(NULL);
    for (size_t i = 0; element->keys[i] != NULL; i++) {
        if (is_property(element->keys[i])) {
            append_property(style, rewriter, element->keys[i], element->values[i], scale);
        }
    }
    const char *given = get_attribute(element, "style");
    g_auto(GStrv) parts = g_strsplit_set(given != NULL ? given : "", ":;", -1);
    for (size_t i = 0; parts[i] != NULL && parts[i + 1] != NULL; i += 2) {
        append_property(style, rewriter, g_strstrip(parts[i]), parts[i + 1], scale);
    }
    return g_string_free(style, FALSE);
}

/* False for a path that has more than a shape and a style, or whose transform cannot be worked into
 * its points because it would bend a pen or move a gradient. */
static bool append_plain_path(GString *out, Rewriter *rewriter, const Element *path)
{
    for (size_t i = 0; path->keys[i] != NULL; i++) {
        if (!is_property(path->keys[i]) &&
            !g_strv_contains((const char *[]){"d", "style", "transform", NULL}, path->keys[i])) {
            return false;
        }
    }
    double m[6] = {1, 0, 0, 1, 0, 0};
    if (get_attribute(path, "transform") != NULL) {
        read_numbers(get_attribute(path, "transform"), m, 6);
    }
    g_autofree char *style = dup_style(rewriter, path, hypot(m[0], m[1]));
    const bool has_gradient = strstr(style, "url(") != NULL;
    if (m[0] != m[3] || m[1] != -m[2] || (has_gradient && (m[0] != 1 || m[4] != 0 || m[5] != 0))) {
        return false;
    }
    svg_path_append(out, rewriter->html, get_attribute(path, "d"),
                    &(cairo_matrix_t){m[0], m[1], m[2], m[3], m[4], m[5]},
                    numbering_add(&rewriter->html->styles, style),
                    !has_gradient && !rewriter->in_clip);
    return true;
}

static void append_element(GString *out, Rewriter *rewriter, const Element *element)
{
    if (g_str_equal(element->name, "defs") ||
        (g_str_equal(element->name, "path") && append_plain_path(out, rewriter, element))) {
        return;
    }
    const bool is_root = g_str_equal(element->name, "svg");
    g_string_append_printf(out, "<%s", is_root ? "g" : element->name);
    g_autofree char *style = dup_style(rewriter, element, 1);
    if (*style != '\0') {
        g_string_append_printf(out, " class=\"s%u\"",
                               numbering_add(&rewriter->html->styles, style));
    }
    for (size_t i = 0; !is_root && element->keys[i] != NULL; i++) {
        const char *key = element->keys[i];
        if (!is_property(key) && !g_str_equal(key, "style") && !g_str_equal(key, "id")) {
            g_string_append_printf(out, " %s=\"", g_str_equal(key, "xlink:href") ? "href" : key);
            append_value(out, rewriter, element->values[i]);
            g_string_append_c(out, '"');
        }
    }
    g_string_append_c(out, '>');
    for (guint i = 0; i < element->children->len; i++) {
        append_element(out, rewriter, element->children->pdata[i]);
    }
    g_string_append_printf(out, "</%s>", is_root ? "g" : element->name);
}

static char *dup_cairo_svg(const Drawing *drawing, bool dark)
{
    g_autoptr(Output) output = output_new(FORMAT_SVG, drawing->size, NULL);
    Appearance appearance = drawing->appearance;
    appearance.palette = palette_get(dark, false);
    drawing->paint(output->cr, drawing->subject, (Rect){0, 0, drawing->size.x, drawing->size.y},
                   &appearance);
    g_autoptr(GBytes) bytes = output_finish(output, NULL);
    return bytes != NULL ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                         : g_strdup("<svg/>");
}

static Colour read_colour(const char **at)
{
    double percent[3];
    *at = read_numbers(*at, percent, 3);
    return (Colour){percent[0] / 100, percent[1] / 100, percent[2] / 100};
}

/* The two themes are painted alike, so their colours come in the same order. */
static GString *dup_themed_svg(Html *html, const Drawing *drawing)
{
    g_autofree char *light = dup_cairo_svg(drawing, false), *dark = dup_cairo_svg(drawing, true);
    GString *out = g_string_new(NULL);
    const char *at = light, *twin = dark;
    for (const char *next; (next = strstr(at, "rgb(")) != NULL; at = strchr(next, ')') + 1) {
        g_string_append_len(out, at, next - at);
        twin = twin != NULL ? strstr(twin, "rgb(") : NULL;
        const Colour by_day = read_colour(&next);
        const Colour by_night = twin != NULL ? read_colour(&twin) : by_day;
        g_string_append_printf(out, "var(--c%u)", html_get_colour(html, by_day, by_night));
    }
    return g_string_append(out, at);
}

guint svg_define(Html *html, const Drawing *drawing)
{
    static const GMarkupParser parser = {start_element, end_element, NULL, NULL, NULL};
    g_autoptr(GString) svg = dup_themed_svg(html, drawing);
    Element *document = element_new(NULL, NULL, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    Rewriter rewriter = {html, open, by_id, false};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &rewriter, NULL);
    g_ptr_array_add(open, document);
    g_markup_parse_context_parse(context, svg->str, (gssize)svg->len, NULL);

    g_autoptr(GString) out = g_string_new(NULL);
    append_element(out, &rewriter, document->children->pdata[0]);
    element_free(document);
    return numbering_add(&html->definitions, out->str);
}

void svg_open(Html *html, Vec2 size, const char *description)
{
    g_autofree char *words = printable_dup_line(description);
    html_add(html,
             "<svg viewBox=\"0 0 %d %d\" style=\"--shape:%d/%d\" role=\"img\" aria-label=\"%s\">",
             (int)size.x, (int)size.y, (int)size.x, (int)size.y, words);
}

void svg_add(Html *html, const Drawing *drawing, const char *description)
{
    svg_open(html, drawing->size, description);
    html_add(html, "<use href=\"#d%u\"/></svg>\n", svg_define(html, drawing));
}
