#include "app/export/export-actions.h"

#include "app/export/clipboard.h"
#include "app/export/collision-log.h"
#include "app/export/destination.h"
#include "app/export/export-source.h"
#include "app/export/print.h"
#include "app/export/worksheet-dialog.h"
#include "export/text/transcript.h"

static void export_step(CaromWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    OutputFormat format = FORMAT_PNG;
    if (output_format_for_path(path, &format, &error)) {
        g_autoptr(GBytes) bytes =
            export_source_render(carom_window_get_player(window), format, false, &error);
        if (bytes != NULL) {
            output_save(bytes, path, &error);
        }
    }
    export_report(window, path, error);
}

static void export_handout(CaromWindow *window, const char *path)
{
    g_autoptr(Booklet) booklet =
        export_source_dup_handout(carom_window_get_player(window), print_get_local_paper());
    g_autoptr(GError) error = NULL;
    booklet_save(booklet, path, NULL, &error);
    export_report(window, path, error);
}

static char *dup_transcript(CaromPlayer *player, TranscriptFormat format)
{
    const char *titles[2] = {0};
    g_autoptr(Comparison) comparison = export_source_dup_comparison(player, titles);
    if (comparison != NULL) {
        return transcript_of_comparison(comparison, titles, format);
    }
    const Working *working = carom_player_get_state(player)->runs[0]->working;
    const Scene *scene = export_source_get_scene(player, 0);
    g_autofree const char **names = scene_dup_names(scene);
    return transcript_of_working(working, scene != NULL ? scene->title : NULL, names, format);
}

static void export_transcript(CaromWindow *window, const char *path, TranscriptFormat format)
{
    char *text = dup_transcript(carom_window_get_player(window), format);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    output_save(bytes, path, &error);
    export_report(window, path, error);
}

static void export_latex(CaromWindow *window, const char *path)
{
    export_transcript(window, path, TRANSCRIPT_LATEX);
}

static void export_markdown(CaromWindow *window, const char *path)
{
    export_transcript(window, path, TRANSCRIPT_MARKDOWN);
}

typedef struct {
    const char *target, *ending;
    bool needs_working;
    void (*write)(CaromWindow *window, const char *path);
} Export;

static const Export EXPORTS[] = {
    {"step", "png", false, export_step},         {"step-svg", "svg", false, export_step},
    {"step-pdf", "pdf", false, export_step},     {"handout", "pdf", true, export_handout},
    {"latex", "tex", true, export_latex},        {"markdown", "md", true, export_markdown},
    {"csv", "csv", false, collision_log_export},
};

/* Another scene may have been opened from outside while the chooser was up. */
static void write_export(GtkWindow *window, const char *path, gconstpointer data)
{
    const Export *export = data;
    if (export_source_prepare(CAROM_WINDOW(window), export->needs_working)) {
        export->write(CAROM_WINDOW(window), path);
    }
}

/* The steps of one collision sort in order, and do not replace one another. */
static char *dup_file_name(CaromWindow *window, const Export *export)
{
    const Picture picture =
        state_get_picture(carom_player_get_state(carom_window_get_player(window)), 0);
    g_autofree char *title = carom_document_dup_title(carom_window_get_document(window));
    if (export->write != export_step || picture.working == NULL) {
        return g_steal_pointer(&title);
    }
    return g_strdup_printf("%s %d %s", title, picture.step + 1, step_id_get_label(picture.step));
}

static void activate_export(GSimpleAction *action G_GNUC_UNUSED, GVariant *target, gpointer window)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EXPORTS); i++) {
        const Export *export = &EXPORTS[i];
        if (g_str_equal(export->target, g_variant_get_string(target, NULL)) &&
            export_source_prepare(window, export->needs_working)) {
            g_autofree char *name = dup_file_name(window, export);
            destination_ask(window, name, export->ending, write_export, export);
        }
    }
}

static void activate_copy(GSimpleAction *action G_GNUC_UNUSED, GVariant *target, gpointer window)
{
    clipboard_copy(window, g_variant_get_string(target, NULL));
}

static void activate_print(GSimpleAction *action G_GNUC_UNUSED, GVariant *target G_GNUC_UNUSED,
                           gpointer window)
{
    if (export_source_prepare(window, true)) {
        print_handout(window);
    }
}

static void activate_worksheet(GSimpleAction *action G_GNUC_UNUSED, GVariant *target G_GNUC_UNUSED,
                               gpointer window)
{
    worksheet_dialog_present(window);
}

void export_actions_install(CaromWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "export", .activate = activate_export, .parameter_type = "s"},
        {.name = "copy", .activate = activate_copy, .parameter_type = "s"},
        {.name = "print", .activate = activate_print},
        {.name = "worksheet", .activate = activate_worksheet},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);
}
