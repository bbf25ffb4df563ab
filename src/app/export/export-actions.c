#include "app/export/export-actions.h"

#include "app/export/clipboard.h"
#include "app/export/collision-log.h"
#include "app/export/export-source.h"
#include "app/export/print.h"
#include "app/export/worksheet-dialog.h"
#include "app/files/chooser.h"
#include "app/widgets/actions.h"
#include "app/widgets/number-entry.h"
#include "export/csv.h"
#include "export/text/transcript.h"
#include "export/web/lesson.h"
#include "export/web/report.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

/* Stops the clock, and leaves Set Up if its edits are not played yet. With `needs_working`, goes on
 * to the next collision if none is on show. False, after telling the user, if it cannot. */
static bool prepare(const Exporter *exporter, bool needs_working)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    if (!number_entry_commit_focused(GTK_WIDGET(exporter->window))) {
        return false;
    }
    carom_player_pause(exporter->player);
    if (actions_is_set_to(exporter->window, "view", "setup") &&
        at->whole != carom_document_get_scene(exporter->document)) {
        gtk_widget_activate_action(GTK_WIDGET(exporter->window), "win.view", "s", "explore");
    }
    if (needs_working && at->runs[0]->working == NULL && state_has_clock(at)) {
        carom_player_next_collision(exporter->player);
        if (at->runs[0]->working == NULL) {
            carom_toasts_tell(exporter->toasts, _("There is no collision ahead. Go to one first."));
            return false;
        }
    }
    return true;
}

static void export_step(const Exporter *exporter, const char *path)
{
    g_autoptr(GError) error = NULL;
    OutputFormat format = FORMAT_PNG;
    if (output_format_for_path(path, &format, &error)) {
        g_autoptr(GBytes) bytes = export_source_render(exporter->player, format, false, &error);
        if (bytes != NULL) {
            output_save(bytes, path, &error);
        }
    }
    export_report(exporter, path, error);
}

static void export_handout(const Exporter *exporter, const char *path)
{
    g_autoptr(Booklet) booklet =
        export_source_dup_handout(exporter->player, print_get_local_paper());
    g_autoptr(GError) error = NULL;
    booklet_save(booklet, path, NULL, &error);
    export_report(exporter, path, error);
}

static void export_transcript(const Exporter *exporter, const char *path, TranscriptFormat format)
{
    g_autoptr(GPtrArray) pages =
        pages_new_for_state(carom_player_get_state(exporter->player), false);
    char *text = transcript_of_pages(pages, format);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    output_save(bytes, path, &error);
    export_report(exporter, path, error);
}

static void export_latex(const Exporter *exporter, const char *path)
{
    export_transcript(exporter, path, TRANSCRIPT_LATEX);
}

static void export_markdown(const Exporter *exporter, const char *path)
{
    export_transcript(exporter, path, TRANSCRIPT_MARKDOWN);
}

static void export_web_page(const Exporter *exporter, const char *path)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    WebLesson lesson = {.scene = at->whole,
                        .problem = carom_document_get_problem(exporter->document),
                        .display = carom_player_get_own_display(exporter->player)};
    if (!state_has_next_part(at)) {
        lesson.display.contrast = CONTRAST_NONE; /* the view on show decides */
        lesson.other = at->run_count == 2 ? at->runs[1]->scene : NULL;
        lesson.other_engine = at->runs[at->run_count - 1]->engine;
    }
    g_autofree char *title = carom_document_dup_title(exporter->document);
    g_autoptr(WebPage) page = web_page_new();
    g_autoptr(GError) error = NULL;
    Html *html = web_page_add_part(page, title);
    if (at->trials != NULL) {
        g_autoptr(GPtrArray) report = pages_new_for_state(at, true);
        html_add_report(html, report);
    }
    if (at->trials != NULL || html_add_lesson(html, &lesson, &error)) {
        web_page_save(page, path, &error);
    }
    export_report(exporter, path, error);
}

static void export_csv(const Exporter *exporter, const char *path)
{
    const WorkedTrials *trials = carom_player_get_state(exporter->player)->trials;
    if (trials == NULL) {
        collision_log_export(exporter, path);
        return;
    }
    g_autoptr(GError) error = NULL;
    GString *text = g_string_new(NULL);
    csv_append_trials(text, trials);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    output_save(bytes, path, &error);
    export_report(exporter, path, error);
}

typedef struct {
    const char *target, *extension;
    bool needs_working;
    void (*write)(const Exporter *exporter, const char *path);
} Export;

static const Export EXPORTS[] = {
    {"step", "png", false, export_step},     {"step-svg", "svg", false, export_step},
    {"step-pdf", "pdf", false, export_step}, {"handout", "pdf", true, export_handout},
    {"latex", "tex", true, export_latex},    {"markdown", "md", true, export_markdown},
    {"csv", "csv", false, export_csv},       {"page", "html", false, export_web_page},
};

/* Another scene may have been opened from outside while the chooser was up. */
/* A lesson's handout finds its own collisions. */
static bool needs_working(const Exporter *exporter, const Export *export)
{
    return export->needs_working &&
           !(export->write == export_handout && lesson_handout_covers(exporter->player));
}

static void write_export(void *data, GFile *file)
{
    const Exporter *exporter = data;
    const Export *export = &EXPORTS[exporter->kind];
    if (prepare(exporter, needs_working(exporter, export))) {
        export->write(exporter, g_file_peek_path(file));
    }
}

/* The steps of one collision sort in order, and do not replace one another. */
static char *dup_file_name(const Exporter *exporter, const Export *export)
{
    const Page *page = carom_player_get_page(exporter->player, 0);
    g_autofree char *title = carom_document_dup_title(exporter->document);
    if (export->write != export_step || !picture_has_working(&page->figure) ||
        page->current_tab < 0) {
        return g_steal_pointer(&title);
    }
    return g_strdup_printf("%s %d %s", title, page->current_tab + 1,
                           page->tabs[page->current_tab].label);
}

static void activate_export(Exporter *exporter, GVariant *target)
{
    if (carom_player_get_state(exporter->player)->problem != NULL &&
        g_str_equal(g_variant_get_string(target, NULL), "csv")) {
        carom_toasts_tell(exporter->toasts, _("Only a scene has a list of collisions."));
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(EXPORTS); i++) {
        const Export *export = &EXPORTS[i];
        if (g_str_equal(export->target, g_variant_get_string(target, NULL)) &&
            prepare(exporter, needs_working(exporter, export))) {
            g_autofree char *name = dup_file_name(exporter, export);
            exporter->kind = i;
            chooser_export(exporter->window, name, export->extension, write_export, exporter);
        }
    }
}

static void activate_copy(const Exporter *exporter, GVariant *target)
{
    const char *what = g_variant_get_string(target, NULL);
    if (!prepare(exporter, !g_str_equal(what, "figure"))) {
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkContentProvider) content = clipboard_provide(exporter->player, what, &error);
    if (content != NULL) {
        gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(exporter->window)), content);
    }
    carom_toasts_tell(exporter->toasts, error != NULL ? error->message : _("Copied"));
}

static void activate_print(const Exporter *exporter)
{
    if (prepare(exporter, !lesson_handout_covers(exporter->player))) {
        print_handout(exporter);
    }
}

void export_actions_add(Exporter *exporter)
{
    GtkWindow *window = exporter->window;
    actions_add_with_parameter(window, "export", "s", G_CALLBACK(activate_export), exporter);
    actions_add_with_parameter(window, "copy", "s", G_CALLBACK(activate_copy), exporter);
    actions_add(window, "print", G_CALLBACK(activate_print), exporter);
    actions_add(window, "worksheet", G_CALLBACK(worksheet_dialog_present), exporter);
}
