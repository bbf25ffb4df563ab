#include "export/web/html.h"

#include "base/printable.h"
#include "working/prose.h"

#include <string.h>

enum { HEX_LENGTH = 7 };

Html *html_new(void)
{
    Html *html = g_new(Html, 1);
    *html = (Html){.body = g_string_new(NULL),
                   .colours = numbering_new(),
                   .styles = numbering_new(),
                   .definitions = numbering_new(),
                   .shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                   (GDestroyNotify)g_ptr_array_unref)};
    return html;
}

void html_free(Html *html)
{
    g_string_free(html->body, TRUE);
    numbering_clear(&html->colours);
    numbering_clear(&html->styles);
    numbering_clear(&html->definitions);
    g_hash_table_unref(html->shapes);
    g_free(html);
}

void html_add(Html *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html->body, text);
}

static void open_element(Html *html, const char *tag, const char *class)
{
    g_string_append_printf(html->body, "<%s", tag);
    if (class != NULL) {
        html_add(html, " class=\"%s\"", class);
    }
    g_string_append_c(html->body, '>');
}

/* No line breaks between a number and its unit. */
static void append_text(GString *out, const char *text)
{
    g_autoptr(GRegex) amount =
        g_regex_new("[0-9)] ((kg·)?m/s|N·s|[kcm]?[gmsJN])(?![A-Za-z])", 0, 0, NULL);
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autofree char *bound =
        g_regex_replace(amount, escaped, -1, 0, "<span class=\"amount\">\\0</span>", 0, NULL);
    g_string_append(out, bound);
}

void html_add_text(Html *html, const char *tag, const char *class, const char *text)
{
    if (text != NULL) {
        g_autofree char *printable = printable_dup_lines(text);
        open_element(html, tag, class);
        append_text(html->body, printable);
        html_add(html, "</%s>\n", tag);
    }
}

void html_add_prose(Html *html, const char *class, const char *prose)
{
    static const ProseTags tags = {.normal = {"<b class=\"normal\">", "</b>"},
                                   .tangent = {"<b class=\"tangent\">", "</b>"},
                                   .italic = {"<i>", "</i>"},
                                   .bold = {"<b>", "</b>"},
                                   .subscript = {"<sub>", "</sub>"}};
    if (prose != NULL) {
        g_autofree char *printable = printable_dup_lines(prose);
        g_autofree char *markup = prose_translate(printable, &tags, append_text);
        open_element(html, "p", class);
        g_string_append_printf(html->body, "%s</p>\n", markup);
    }
}

guint html_get_colour(Html *html, Colour light, Colour dark)
{
    g_autofree char *by_day = colour_to_hex(light), *by_night = colour_to_hex(dark);
    g_autofree char *both = g_strconcat(by_day, by_night, NULL);
    return numbering_add(&html->colours, both);
}

guint html_get_quantity_class(Html *html, QuantityId quantity, Appearance appearance)
{
    Colour colours[2];
    for (int dark = 0; dark < 2; dark++) {
        appearance.palette = palette_get(dark, false);
        colours[dark] = appearance_quantity_colour(&appearance, quantity);
    }
    g_autofree char *style =
        g_strdup_printf("color:var(--c%u)", html_get_colour(html, colours[0], colours[1]));
    return numbering_add(&html->styles, style);
}

static void append_colours(GString *out, const Html *html, bool dark)
{
    const Palette *palette = palette_get(dark, false);
    const struct {
        const char *name;
        Colour colour;
    } named[] = {
        {"paper", palette->paper},         {"ink", palette->ink},
        {"faint", palette->faint_ink},     {"outside", palette->outside},
        {"highlight", palette->highlight}, {"warning", palette->warning},
        {"normal", palette->normal},       {"tangent", palette->tangent},
        {"accent", palette->balls[0]},
    };
    g_string_append(out, ":root{");
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        g_autofree char *hex = colour_to_hex(named[i].colour);
        g_string_append_printf(out, "--%s:%s;", named[i].name, hex);
    }
    for (guint i = 0; i < html->colours.texts->len; i++) {
        const char *both = html->colours.texts->pdata[i];
        g_string_append_printf(out, "--c%u:%.*s;", i, HEX_LENGTH, dark ? both + HEX_LENGTH : both);
    }
    g_string_append(out, "}\n");
}

char *html_dup_styles(const Html *html)
{
    GString *out = g_string_new(NULL);
    append_colours(out, html, false);
    append_colours(g_string_append(out, "@media screen and (prefers-color-scheme:dark){"), html,
                   true);
    g_string_append(out, "}\n");
    for (guint i = 0; i < html->styles.texts->len; i++) {
        g_string_append_printf(out, ".s%u{%s}\n", i, (const char *)html->styles.texts->pdata[i]);
    }
    return g_string_free(out, FALSE);
}

char *html_dup_definitions(const Html *html)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < html->definitions.texts->len; i++) {
        const char *element = html->definitions.texts->pdata[i];
        const int name_end = (int)strcspn(element, " />");
        g_string_append_printf(out, "%.*s id=\"d%u\"%s\n", name_end, element, i,
                               element + name_end);
    }
    return g_string_free(out, FALSE);
}

void append_decimal(GString *out, double value, int decimals)
{
    long long unit = 1;
    for (int i = 0; i < decimals; i++) {
        unit *= 10;
    }
    const long long count = llround(fmin(fabs(value), 1e12) * (double)unit);
    g_string_append(out, value < 0 && count > 0 ? "-" : "");
    if (count >= unit || count == 0) {
        g_string_append_printf(out, "%lld", count / unit);
    }
    g_string_append(out, count % unit > 0 ? "." : "");
    for (; count % unit > 0; unit /= 10) {
        g_string_append_c(out, (char)('0' + count % unit / (unit / 10)));
    }
}

void html_add_pair(Html *html, Vec2 pair, int decimals)
{
    append_decimal(g_string_append_c(html->body, ' '), pair.x, decimals);
    append_decimal(g_string_append_c(html->body, ' '), pair.y, decimals);
}
