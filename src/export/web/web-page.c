#include "export/web/web-page.h"

#include "base/printable.h"
#include "draw/typeset/font.h"
#include "export/output.h"
#include "export/web-files.h"
#include "export/web/spellings.h"
#include "export/web/web-font.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

struct WebPage {
    Html *html;
    GPtrArray *titles;
};

WebPage *web_page_new(void)
{
    WebPage *page = g_new(WebPage, 1);
    *page = (WebPage){html_new(), g_ptr_array_new_with_free_func(g_free)};
    return page;
}

void web_page_free(WebPage *page)
{
    html_free(page->html);
    g_ptr_array_unref(page->titles);
    g_free(page);
}

Html *web_page_add_part(WebPage *page, const char *title)
{
    char *line = printable_dup_line(title);
    g_string_append(page->html->body, page->titles->len > 0 ? "</article>\n" : "");
    g_ptr_array_add(page->titles, line);
    html_add(page->html, "<article id=\"part-%u\"><h1>%s</h1>\n", page->titles->len, line);
    return page->html;
}

static char *dup_contents(const GPtrArray *titles)
{
    g_autoptr(Html) html = html_new();
    if (titles->len > 1) {
        html_add(html, "<article id=\"contents\"><h1>%s</h1><nav class=\"frame\"><ol>",
                 _("Contents"));
        for (guint i = 0; i < titles->len; i++) {
            html_add(html, "<li><a href=\"#part-%u\">%s</a></li>", i + 1,
                     (const char *)titles->pdata[i]);
        }
        html_add(html, "</ol></nav></article>");
    }
    return g_strdup(html->body->str);
}

static char *dup_file(const char *name)
{
    g_autofree char *path = g_strconcat("/org/carom/Carom/web/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(web_get_resource(), path, 0, NULL);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

static char *dup_script(void)
{
    static const char *const NAMES[] = {"elements", "storage", "numbers", "answers",
                                        "motion",   "screen",  "try-it",  "walk"};
    GString *script = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *name = g_strdup_printf("script/%s.js", NAMES[i]);
        g_autofree char *text = dup_file(name);
        g_string_append(script, text);
    }
    return g_string_free(script, FALSE);
}

static void put(GHashTable *values, const char *name, char *value)
{
    g_hash_table_insert(values, (gpointer)name, value);
}

/* What is put in is not searched again, so a user's "{{title}}" stays as it is. */
static gboolean fill_in(const GMatchInfo *match, GString *out, gpointer values)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append(out, g_hash_table_lookup(values, name));
    return FALSE;
}

static char *dup_document(const WebPage *page)
{
    g_autofree char *all_titles = NULL;
    if (page->titles->len > 1) {
        /* Translators: the title of a web page, which is that of the first of its lessons. */
        all_titles = g_strdup_printf(_("%s, and more"), (const char *)page->titles->pdata[0]);
    }
    const char *const words[][2] = {
        /* Translators: the tag of your language for a web page, such as "zh-Hans". */
        {"language", C_("language tag", "en")},
        {"decimal", digits_local_style().decimal_comma ? "," : "."},
        {"title", all_titles != NULL ? all_titles : page->titles->pdata[0]},
        {"generator", "Carom " VERSION},
        {"back", _("Back")},
        {"next", _("Next")},
        {"again", _("Start Again")},
        {"more", _("Scroll")},
        {"contents_label", _("Contents")},
        {"unscripted", _("To see the balls move and to type answers, save this file and open it in "
                         "a web browser.")},
        {"ask_reveal", _("A box is still empty. Show the answer anyway?")},
        {"keep_trying", _("Keep Trying")},
        {"reveal", _("Show the Answer")},
        {"ask_again", _("Clear all your answers and start again?")},
        {"keep", _("Keep Them")},
        {"clear", _("Clear Them")},
        {"second_try", _("Right on a second try")},
        {"unclear", _("That is not one clear number. Type it as 1200, −2 or 1/3.")},
        /* Translators: keep #1 and #2, which stand for what was typed and for a unit. */
        {"doubtful", _("The mark in “#1” could be for thousands or for decimals. Leave it out, or "
                       "use the other mark.")},
        {"wrong_unit", _("“#1” is not a unit that fits here. Give this in #2.")},
        {"only_size", _("This asks only for the size, so give no sign or direction.")},
        {"only_sign", _("Show the direction by the sign alone.")},
    };
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        put(values, words[i][0], g_markup_escape_text(words[i][1], -1));
    }
    put(values, "style", dup_file("page.css"));
    put(values, "font", web_font_dup_rule(page->html->body->str));
    put(values, "script", dup_script());
    put(values, "units", spellings_dup_table());
    put(values, "checksum",
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, page->html->body->str, -1));
    put(values, "figure_styles", html_dup_styles(page->html));
    put(values, "definitions", html_dup_definitions(page->html));
    put(values, "contents", dup_contents(page->titles));
    put(values, "parts", g_strconcat(page->html->body->str, "</article>", NULL));

    g_autofree char *template = dup_file("page.html");
    g_autoptr(GRegex) blank = g_regex_new("\\{\\{(\\w+)\\}\\}", 0, 0, NULL);
    return g_regex_replace_eval(blank, template, -1, 0, 0, fill_in, values, NULL);
}

bool web_page_save(WebPage *page, const char *path, GError **error)
{
    if (!font_check_installed(error)) {
        return false;
    }
    char *document = dup_document(page);
    g_autoptr(GBytes) bytes = g_bytes_new_take(document, strlen(document));
    return output_save(bytes, path, error);
}

bool path_is_web_page(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending != NULL &&
           (g_ascii_strcasecmp(ending, ".html") == 0 || g_ascii_strcasecmp(ending, ".htm") == 0);
}
