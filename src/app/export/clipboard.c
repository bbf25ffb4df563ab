#include "app/export/clipboard.h"

#include "app/export/export-source.h"
#include "app/export/windows-forms.h"
#include "export/text/transcript.h"
#include "formula/digits/digits.h"
#include "formula/maths/maths-mathml.h"
#include "formula/typed/number.h"
#include "player/page/trial-pages.h"

#include <glib/gi18n.h>

/* Unseen, but a spreadsheet no longer takes the cell for a formula or a quotation. */
#define WORD_JOINER "\u2060"

/* "−1.5 × 10⁷" or "2/3" as a spreadsheet reads a number; or NULL if the cell holds anything else.
 */
static char *dup_plain_number(const char *cell)
{
    const bool comma = digits_local_style().decimal_comma;
    double value = 0;
    if (!g_regex_match_simple("^−?[0-9][0-9.,/×\\s\\p{No}⁻]*$", cell, 0, 0) ||
        !number_parse(cell, MEASURE_PLAIN, number_get_comma_rule(), &value, NULL)) {
        return NULL;
    }
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.12g", value);
    return g_strdup(g_strdelimit(text, ".", comma ? ',' : '.'));
}

/* For spreadsheets and editors, and the same for word processors. */
static GdkContentProvider *provide_table(const PageTable *table)
{
    g_autoptr(GString) tabbed = g_string_new(NULL);
    GString *markup = g_string_new("<meta charset=\"utf-8\"><table border=\"1\">");
    for (guint i = 0; i < table->cells->len; i++) {
        const char *cell = page_table_get_cell(table, i)->text;
        const bool first = i % table->columns == 0, last = (i + 1) % table->columns == 0;
        g_autofree char *number = cell != NULL ? dup_plain_number(cell) : NULL;
        g_autofree char *text = g_strdup(number != NULL ? number : cell != NULL ? cell : "");
        g_strstrip(g_strdelimit(text, "\t\r\n", ' '));
        const char *guard = number == NULL && strspn(text, "=+-@\"") > 0 ? WORD_JOINER : "";
        g_autofree char *escaped = g_markup_escape_text(text, -1);
        g_string_append_printf(tabbed, "%s%s%c", guard, text, last ? '\n' : '\t');
        g_string_append_printf(markup, "%s<td>%s%s</td>%s", first ? "<tr>" : "", guard, escaped,
                               last ? "</tr>" : "");
    }
    GdkContentProvider *for_windows = provide_html_format(g_string_append(markup, "</table>")->str);
    g_autoptr(GBytes) html = g_string_free_to_bytes(markup);
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/html", html),
                                   for_windows,
                                   gdk_content_provider_new_typed(G_TYPE_STRING, tabbed->str)};
    return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

static GdkContentProvider *provide_mathml(const Page *page)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < page->sections->len; i++) {
        const GPtrArray *own = page_get_section(page, i)->lines;
        for (guint j = 0; j < own->len; j++) {
            g_ptr_array_add(lines, ((const Line *)own->pdata[j])->maths);
        }
    }
    g_autofree char *text = maths_lines_to_mathml(lines);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GdkContentProvider *forms[] = {
        gdk_content_provider_new_for_bytes("application/mathml+xml", bytes),
        gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

static GdkContentProvider *provide_figure(GBytes *png, GError **error)
{
    g_autoptr(GdkTexture) picture = gdk_texture_new_from_bytes(png, error);
    if (picture == NULL) {
        return NULL;
    }
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("image/png", png),
                                   provide_bitmap(picture)};
    return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

GdkContentProvider *clipboard_provide(CaromPlayer *player, const char *what, GError **error)
{
    if (g_str_equal(what, "figure")) {
        g_autoptr(GBytes) png = export_source_render(player, FORMAT_PNG, true, error);
        return png != NULL ? provide_figure(png, error) : NULL;
    }
    const WorkedTrials *trials = carom_player_get_state(player)->trials;
    if (g_str_equal(what, "table") && trials != NULL) {
        g_autoptr(PageTable) table = page_table_new_for_trials(trials);
        return provide_table(table);
    }
    const Page *page = carom_player_get_page(player, 0);
    if (g_str_equal(what, "table") && carom_player_get_state(player)->runs[0]->working == NULL) {
        input_refuse(error, _("This page has no table."));
        return NULL;
    }
    if (g_str_equal(what, "mathml")) {
        return provide_mathml(page);
    }
    if (g_str_equal(what, "table")) {
        g_autoptr(BeforeAfter) values =
            before_after_new(carom_player_get_state(player)->runs[0]->working,
                             page->figure.show & SHOW_SPEED_AND_ANGLE);
        g_autoptr(PageTable) table =
            page_table_arrange(values, page->scene, ROLE_CHECK, TABLE_WIDE, false);
        return provide_table(table);
    }
    g_autofree char *text =
        transcript_of_page(page, g_str_equal(what, "latex") ? TRANSCRIPT_LATEX : TRANSCRIPT_TEXT);
    return gdk_content_provider_new_typed(G_TYPE_STRING, text);
}
