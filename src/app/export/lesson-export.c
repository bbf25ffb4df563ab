#include "app/export/lesson-export.h"

#include "app/export/export-source.h"
#include "app/export/print.h"
#include "app/export/table-export.h"
#include "app/widgets/settings.h"
#include "export/text/transcript.h"
#include "export/web/lesson.h"
#include "export/web/report.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

enum {
    SCENES = 1 << CONTENT_SCENE,
    WORKED = SCENES | 1 << CONTENT_PROBLEM,
    TRIALS = 1 << CONTENT_MEASUREMENTS,
    ALL = WORKED | TRIALS,
};

const LessonForm LESSON_FORMS[LESSON_FORM_COUNT] = {
    {"short", N_("On one or two pages"), "pdf", MEDIUM_PAPER, HANDOUT_SHORT, WORKED},
    {"blanks", N_("With blanks to fill in"), "pdf", MEDIUM_PAPER, HANDOUT_BLANKS, WORKED},
    {"full", N_("Every step, with its figure"), "pdf", MEDIUM_PAPER, HANDOUT_FULL, WORKED},
    {"short", N_("The report, with its graphs"), "pdf", MEDIUM_PAPER, HANDOUT_FULL, TRIALS},
    {"png", N_("This step as PNG"), "png", MEDIUM_SLIDE, FORMAT_PNG, ALL},
    {"svg", N_("This step as SVG"), "svg", MEDIUM_SLIDE, FORMAT_SVG, ALL},
    {"pdf", N_("This step as PDF"), "pdf", MEDIUM_SLIDE, FORMAT_PDF, ALL},
    {"page", N_("A web page for students"), "html", MEDIUM_WEB, 0, ALL},
    {"latex", N_("The working as LaTeX"), "tex", MEDIUM_TEXT, TRANSCRIPT_LATEX, ALL},
    {"markdown", N_("The working as Markdown"), "md", MEDIUM_TEXT, TRANSCRIPT_MARKDOWN, ALL},
    {"csv", N_("The collisions as CSV"), "csv", MEDIUM_TABLE, 0, SCENES},
    {"csv", N_("The trials as CSV"), "csv", MEDIUM_TABLE, 0, TRIALS},
};

const LessonForm *lesson_form_get_chosen(const Exporter *exporter)
{
    g_autofree char *key = g_settings_get_string(settings_get(), "lesson-form");
    const ContentKind kind = carom_document_get_content(exporter->document).kind;
    const LessonForm *chosen = NULL;
    for (const LessonForm *form = LESSON_FORMS; form < LESSON_FORMS + LESSON_FORM_COUNT; form++) {
        if (lesson_form_is_for(form, kind) && (chosen == NULL || g_str_equal(form->key, key))) {
            chosen = form;
        }
    }
    return chosen;
}

static Booklet *dup_handout(const Exporter *exporter, Vec2 paper, GError **error)
{
    const LessonForm *form = lesson_form_get_chosen(exporter);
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

static char *dup_text(const Exporter *exporter, const LessonForm *form, GError **error)
{
    g_autoptr(CaromPlayer) player = export_source_dup_worker(exporter->player, error);
    if (player == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) pages = pages_new_for_state(carom_player_get_state(player), false);
    return transcript_of_pages(pages, form->variety);
}

static void preview_form(const Exporter *exporter, CaromPreview *preview, GError **error)
{
    const LessonForm *form = lesson_form_get_chosen(exporter);
    if (form->medium == MEDIUM_PAPER || form->medium == MEDIUM_WEB) {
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
    } else if (form->medium == MEDIUM_TEXT) {
        g_autofree char *text = dup_text(exporter, form, error);
        carom_preview_show_text(preview, text != NULL ? text : "");
    } else {
        g_autofree char *csv = table_export_dup_start(exporter);
        carom_preview_show_table(preview, csv);
    }
}

bool lesson_export_preview(const Exporter *exporter, CaromPreview *preview)
{
    g_autoptr(GError) error = NULL;
    preview_form(exporter, preview, &error);
    if (error != NULL) {
        carom_preview_show_message(preview, error->message);
    }
    /* A scene with no collision has no paper, but can still be watched. */
    return error == NULL || lesson_form_get_chosen(exporter)->medium == MEDIUM_WEB;
}

/* The steps of one collision sort in order, and do not replace one another. */
char *lesson_export_dup_name(const Exporter *exporter)
{
    const Page *page = carom_player_get_page(exporter->player, 0);
    g_autofree char *title = carom_document_dup_title(exporter->document);
    if (lesson_form_get_chosen(exporter)->medium != MEDIUM_SLIDE ||
        !picture_has_working(&page->figure) || page->current_tab < 0) {
        return g_steal_pointer(&title);
    }
    return g_strdup_printf("%s %d %s", title, page->current_tab + 1,
                           page->tabs[page->current_tab].label);
}

/* What a thread needs to write a lesson's page. It holds the lesson's scenes and problem. */
typedef struct {
    char *title;
    WebLesson lesson;
} WebJob;

static void web_job_free(void *data)
{
    WebJob *job = data;
    g_clear_pointer(&job->lesson.scene, scene_unref);
    g_clear_pointer(&job->lesson.other, scene_unref);
    g_clear_pointer(&job->lesson.problem, problem_unref);
    g_free(job->title);
    g_free(job);
}

static WebJob *web_job_new(const Exporter *exporter)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    Problem *problem = carom_document_get_problem(exporter->document);
    WebLesson lesson = {.scene = scene_ref(at->whole),
                        .problem = problem != NULL ? problem_ref(problem) : NULL,
                        .display = carom_player_get_own_display(exporter->player)};
    if (!state_has_next_part(at)) {
        lesson.display.contrast = CONTRAST_NONE; /* the view on show decides */
        lesson.other = at->run_count == 2 ? scene_ref(at->runs[1]->scene) : NULL;
        lesson.other_engine = at->runs[at->run_count - 1]->engine;
    }
    const WebJob job = {carom_document_dup_title(exporter->document), lesson};
    return g_memdup2(&job, sizeof job);
}

static bool write_lesson(gconstpointer data, const char *path, const Progress *progress,
                         GError **error)
{
    const WebJob *job = data;
    g_autoptr(WebPage) page = web_page_new();
    return html_add_lesson(web_page_add_part(page, job->title), &job->lesson, error) &&
           !g_cancellable_set_error_if_cancelled(progress->cancellable, error) &&
           web_page_save(page, path, error);
}

void lesson_export_save_web_page(const Exporter *exporter, const Exporter *reporter,
                                 const char *path, ExportEnd end)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    if (at->trials == NULL) {
        export_task_start(reporter, path, write_lesson, web_job_new(exporter), web_job_free, end);
        return;
    }
    /* A report's pages borrow from the window's player, so they stay on its thread. */
    g_autofree char *title = carom_document_dup_title(exporter->document);
    g_autoptr(WebPage) page = web_page_new();
    g_autoptr(GPtrArray) report = pages_new_for_state(at, true);
    g_autoptr(GError) error = NULL;
    html_add_report(web_page_add_part(page, title), report);
    web_page_save(page, path, &error);
    end(reporter, path, error);
}

static bool save_form(const Exporter *exporter, const LessonForm *form, const char *path,
                      GError **error)
{
    if (form->medium == MEDIUM_PAPER) {
        g_autoptr(Booklet) booklet = dup_handout(exporter, print_get_paper(), error);
        return booklet != NULL && booklet_save(booklet, path, NULL, error);
    }
    g_autoptr(GBytes) bytes = NULL;
    OutputFormat format = FORMAT_PNG;
    if (form->medium == MEDIUM_TEXT) {
        char *text = dup_text(exporter, form, error);
        bytes = text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
    } else if (output_format_for_path(path, &format, error)) {
        bytes = export_source_render(exporter->player, format, false, error);
    }
    return bytes != NULL && output_save(bytes, path, error);
}

void lesson_export_save(const Exporter *exporter, const char *path)
{
    const LessonForm *form = lesson_form_get_chosen(exporter);
    if (form->medium == MEDIUM_TABLE) {
        table_export_save(exporter, path);
        return;
    }
    if (form->medium == MEDIUM_WEB) {
        lesson_export_save_web_page(exporter, exporter, path, export_report);
        return;
    }
    g_autoptr(GError) error = NULL;
    save_form(exporter, form, path, &error);
    export_report(exporter, path, error);
}

void lesson_export_print(const Exporter *exporter)
{
    g_autofree char *title = carom_document_dup_title(exporter->document);
    print_pages(exporter, title, lay_out);
}
