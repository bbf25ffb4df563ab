#include "app/export/clipboard.h"

#include "app/export/export-source.h"
#include "export/blocks/step-blocks.h"
#include "export/text/transcript.h"

#include <glib/gi18n.h>

/* Unseen, but a spreadsheet no longer takes the cell for a formula or a quotation. */
#define WORD_JOINER "\u2060"

/* A table for spreadsheets and editors, and the same for word processors. */
typedef struct {
    GString *tabbed, *html;
} Grid;

static void add_row(const Grid *grid, const char *const cells[], size_t count)
{
    g_string_append(grid->html, "<tr>");
    for (size_t i = 0; i < count; i++) {
        g_autofree char *text = g_strdup(cells[i] != NULL ? cells[i] : "");
        g_strstrip(g_strdelimit(text, "\t\r\n", ' '));
        const char *guard = strspn(text, "=+-@\"") > 0 ? WORD_JOINER : "";
        g_autofree char *escaped = g_markup_escape_text(text, -1);
        g_string_append_printf(grid->tabbed, "%s%s%c", guard, text, i + 1 < count ? '\t' : '\n');
        g_string_append_printf(grid->html, "<td>%s%s</td>", guard, escaped);
    }
    g_string_append(grid->html, "</tr>");
}

static GdkContentProvider *provide_table(const Picture *picture, const Appearance *appearance)
{
    g_autoptr(BeforeAfter) before_after =
        before_after_new(picture->working, (picture->show & SHOW_SPEED_AND_ANGLE) != 0);
    g_autoptr(GString) tabbed = g_string_new(NULL);
    const Grid grid = {tabbed, g_string_new("<meta charset=\"utf-8\"><table border=\"1\">")};
    const char *headings[1 + 2 * COLUMN_COUNT] = {0};
    const char *cells[G_N_ELEMENTS(headings)] = {0};
    for (int c = 0; c < COLUMN_COUNT; c++) {
        headings[1 + 2 * c] = before_after->headings[c];
        cells[1 + 2 * c] = _("before");
        cells[2 + 2 * c] = _("after");
    }
    add_row(&grid, headings, G_N_ELEMENTS(headings));
    add_row(&grid, cells, G_N_ELEMENTS(cells));
    for (size_t r = 0; r < before_after->row_count; r++) {
        const BeforeAfterRow *row = &before_after->rows[r];
        g_autofree char *name =
            row->ball > 0 ? appearance_dup_ball_name(appearance, row->ball - 1) : NULL;
        cells[0] = name != NULL ? name : _("Total");
        for (int c = 0; c < COLUMN_COUNT; c++) {
            cells[1 + 2 * c] = row->before[c].text;
            cells[2 + 2 * c] = row->after[c].text;
        }
        add_row(&grid, cells, G_N_ELEMENTS(cells));
    }
    g_autoptr(GBytes) html = g_string_free_to_bytes(g_string_append(grid.html, "</table>"));
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/html", html),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, tabbed->str)};
    return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

GdkContentProvider *clipboard_provide(CaromPlayer *player, const char *what, GError **error)
{
    if (g_str_equal(what, "figure")) {
        g_autoptr(GBytes) png = export_source_render(player, FORMAT_PNG, true, error);
        return png != NULL ? gdk_content_provider_new_for_bytes("image/png", png) : NULL;
    }
    const Picture picture = export_source_get_working_picture(player, 0);
    if (g_str_equal(what, "table")) {
        return provide_table(&picture, &(Appearance){.scene = export_source_get_scene(player, 0)});
    }
    g_autofree char *text =
        transcript_of_step(get_pictured_step(&picture),
                           g_str_equal(what, "latex") ? TRANSCRIPT_LATEX : TRANSCRIPT_TEXT);
    return gdk_content_provider_new_typed(G_TYPE_STRING, text);
}
