#include "app/export/lesson-export.h"

#include "app/export/collision-log.h"
#include "app/export/export-source.h"
#include "app/export/print.h"
#include "app/widgets/settings.h"
#include "export/csv.h"
#include "export/text/transcript.h"
#include "export/web/lesson.h"
#include "export/web/report.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

const LessonForm LESSON_FORMS[LESSON_FORM_COUNT] = {
    {"short", N_("On one or two pages"), "pdf", MEDIUM_PAPER, HANDOUT_SHORT},
    {"blanks", N_("With blanks to fill in"), "pdf", MEDIUM_PAPER, HANDOUT_BLANKS},
    {"full", N_("Every step, with its figure"), "pdf", MEDIUM_PAPER, HANDOUT_FULL},
    {"png", N_("This step as PNG"), "png", MEDIUM_SLIDE, FORMAT_PNG},
    {"svg", N_("This step as SVG"), "svg", MEDIUM_SLIDE, FORMAT_SVG},
    {"pdf", N_("This step as PDF"), "pdf", MEDIUM_SLIDE, FORMAT_PDF},
    {"page", N_("A web page for students"), "html", MEDIUM_WEB, 0},
    {"latex", N_("The working as LaTeX"), "tex", MEDIUM_TEXT, TRANSCRIPT_LATEX},
    {"markdown", N_("The working as Markdown"), "md", MEDIUM_TEXT, TRANSCRIPT_MARKDOWN},
    {"csv", N_("The collisions as CSV"), "csv", MEDIUM_TABLE, 0},
};

const LessonForm *lesson_form_get_chosen(void)
{
    g_autofree char *key = g_settings_get_string(settings_get(), "lesson-form");
    const LessonForm *form = LESSON_FORMS + LESSON_FORM_COUNT - 1;
    while (form > LESSON_FORMS && !g_str_equal(form->key, key)) {
        form--;
    }
    return form;
}

static Booklet *dup_handout(const Exporter *exporter, Vec2 paper, GError **error)
{
    const LessonForm *form = lesson_form_get_chosen();
    return export_source_dup_handout(exporter->player,
                                     form->medium == MEDIUM_PAPER ? form->variety : HANDOUT_SHORT,
                                     paper, error);
}

static GPtrArray *lay_out(const Exporter *exporter, Vec2 paper, GError **error)
{
    Booklet *booklet = dup_handout(exporter, paper, error);
    GPtrArray *booklets = booklet != NULL ? booklets_new() : NULL;
    if (booklets != NULL) {
        g_ptr_array_add(booklets, booklet);
    }
    return booklets;
}

/* A class's trials make a table short enough to show and to write at once. */
static bool is_text(const Exporter *exporter, const LessonForm *form)
{
    return form->medium == MEDIUM_TEXT ||
           (form->medium == MEDIUM_TABLE &&
            carom_player_get_state(exporter->player)->trials != NULL);
}

static char *dup_text(const Exporter *exporter, const LessonForm *form, GError **error)
{
    if (form->medium == MEDIUM_TABLE) {
        GString *text = g_string_new(NULL);
        csv_append_trials(text, carom_player_get_state(exporter->player)->trials);
        return g_string_free(text, FALSE);
    }
    g_autoptr(CaromPlayer) player = export_source_dup_worker(exporter->player, error);
    if (player == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) pages = pages_new_for_state(carom_player_get_state(player), false);
    return transcript_of_pages(pages, form->variety);
}

static bool check_has_collisions(const Exporter *exporter, GError **error)
{
    return carom_document_get_scene(exporter->document) != NULL ||
           input_refuse(error, _("Only a scene has a list of collisions."));
}

static void preview_form(const Exporter *exporter, CaromPreview *preview, GError **error)
{
    const LessonForm *form = lesson_form_get_chosen();
    if (form->medium == MEDIUM_PAPER) {
        g_autoptr(GPtrArray) booklets = lay_out(exporter, print_get_paper(), error);
        if (booklets != NULL) {
            g_autoptr(GPtrArray) pages = booklets_record(booklets);
            carom_preview_show_pages(preview, pages);
        }
    } else if (form->medium == MEDIUM_SLIDE) {
        g_autoptr(GBytes) png = export_source_render(exporter->player, FORMAT_PNG, false, error);
        if (png != NULL) {
            carom_preview_show_png(preview, png);
        }
    } else if (is_text(exporter, form)) {
        g_autofree char *text = dup_text(exporter, form, error);
        carom_preview_show_text(preview, text != NULL ? text : "");
    } else if (form->medium == MEDIUM_WEB) {
        carom_preview_show_message(
            preview, _("One file that opens in a browser, with no network. A student watches the "
                       "motion and steps through the working. Your notes are left out."));
    } else if (check_has_collisions(exporter, error)) {
        carom_preview_show_message(
            preview, _("A table for a spreadsheet, with a row for each contact on the "
                       "timeline: its time, its velocities and its impulse."));
    }
}

bool lesson_export_preview(const Exporter *exporter, CaromPreview *preview)
{
    g_autoptr(GError) error = NULL;
    preview_form(exporter, preview, &error);
    if (error != NULL) {
        carom_preview_show_message(preview, error->message);
    }
    return error == NULL;
}

/* The steps of one collision sort in order, and do not replace one another. */
char *lesson_export_dup_name(const Exporter *exporter)
{
    const Page *page = carom_player_get_page(exporter->player, 0);
    g_autofree char *title = carom_document_dup_title(exporter->document);
    if (lesson_form_get_chosen()->medium != MEDIUM_SLIDE || !picture_has_working(&page->figure) ||
        page->current_tab < 0) {
        return g_steal_pointer(&title);
    }
    return g_strdup_printf("%s %d %s", title, page->current_tab + 1,
                           page->tabs[page->current_tab].label);
}

static bool save_web_page(const Exporter *exporter, const char *path, GError **error)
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
    Html *html = web_page_add_part(page, title);
    if (at->trials != NULL) {
        g_autoptr(GPtrArray) report = pages_new_for_state(at, true);
        html_add_report(html, report);
    }
    return (at->trials != NULL || html_add_lesson(html, &lesson, error)) &&
           web_page_save(page, path, error);
}

static bool save_form(const Exporter *exporter, const LessonForm *form, const char *path,
                      GError **error)
{
    if (form->medium == MEDIUM_WEB) {
        return save_web_page(exporter, path, error);
    }
    if (form->medium == MEDIUM_PAPER) {
        g_autoptr(Booklet) booklet = dup_handout(exporter, print_get_paper(), error);
        return booklet != NULL && booklet_save(booklet, path, NULL, error);
    }
    g_autoptr(GBytes) bytes = NULL;
    OutputFormat format = FORMAT_PNG;
    if (is_text(exporter, form)) {
        char *text = dup_text(exporter, form, error);
        bytes = text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
    } else if (output_format_for_path(path, &format, error)) {
        bytes = export_source_render(exporter->player, format, false, error);
    }
    return bytes != NULL && output_save(bytes, path, error);
}

void lesson_export_save(const Exporter *exporter, const char *path)
{
    const LessonForm *form = lesson_form_get_chosen();
    g_autoptr(GError) error = NULL;
    if (form->medium != MEDIUM_TABLE || is_text(exporter, form)) {
        save_form(exporter, form, path, &error);
    } else if (check_has_collisions(exporter, &error)) {
        collision_log_export(exporter, path);
        return;
    }
    export_report(exporter, path, error);
}

void lesson_export_print(const Exporter *exporter)
{
    g_autofree char *title = carom_document_dup_title(exporter->document);
    print_pages(exporter, title, lay_out);
}
