#include "app/measure/data-import.h"

#include "app/measure/columns-dialog.h"
#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

/* Only one thread at a time has it. */
typedef struct {
    GWeakRef owner, dialog;
    TrialsRead done;
    GFile *file; /* or else `text` */
    char *text, *name;
    GPtrArray *tables; /* once they are read */
    ImportOptions options;
    ColumnChoice choice;
    guint skipped;
    bool is_busy;
} DataImport;

static void clear_import(void *data)
{
    DataImport *import = data;
    g_weak_ref_clear(&import->owner);
    g_weak_ref_clear(&import->dialog);
    g_clear_object(&import->file);
    g_clear_pointer(&import->tables, g_ptr_array_unref);
    g_free(import->text);
    g_free(import->name);
}

static void release_import(void *import)
{
    g_atomic_rc_box_release_full(import, clear_import);
}

static GPtrArray *read_tables(const DataImport *import, GError **error)
{
    if (import->file == NULL) {
        return data_file_parse(import->text, strlen(import->text), error);
    }
    g_autoptr(GFileInputStream) stream = g_file_read(import->file, NULL, error);
    return stream != NULL ? data_file_read(G_INPUT_STREAM(stream), NULL, error) : NULL;
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    DataImport *import = data;
    GError *error = NULL;
    g_autoptr(Measurements) trials = measurements_new();
    import->tables = import->tables != NULL ? import->tables : read_tables(import, &error);
    import->options.name = import->name;
    if (import->tables != NULL &&
        import_trials(trials, import->tables, &import->options, &import->skipped, &error)) {
        g_task_return_pointer(task, g_steal_pointer(&trials), (GDestroyNotify)measurements_unref);
    } else {
        g_task_return_error(task, error);
    }
}

static void start(DataImport *import);

static void take_answer(DataImport *import, const ImportOptions *options)
{
    if (!import->is_busy) {
        import->options = *options;
        if (options->choice != NULL) {
            import->choice = *options->choice;
            import->options.choice = &import->choice;
        }
        start(import);
    }
}

static void ask(DataImport *import, GtkWindow *window, const char *question)
{
    GtkWidget *dialog =
        carom_columns_dialog_new(window, import_get_largest_table(import->tables), question);
    g_weak_ref_set(&import->dialog, dialog);
    g_object_set_data_full(G_OBJECT(dialog), "import", g_atomic_rc_box_acquire(import),
                           release_import);
    g_signal_connect_swapped(dialog, "answered", G_CALLBACK(take_answer), import);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void finish(GObject *source G_GNUC_UNUSED, GAsyncResult *task, void *data)
{
    DataImport *import = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(Measurements) trials = g_task_propagate_pointer(G_TASK(task), &error);
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&import->owner);
    g_autoptr(GtkWindow) dialog = g_weak_ref_get(&import->dialog);
    GtkRoot *window = owner != NULL ? gtk_widget_get_root(owner) : NULL;
    import->is_busy = false;
    if (window == NULL) {
        return;
    }
    gtk_widget_set_cursor(owner, NULL);
    if (trials != NULL) {
        if (dialog != NULL) {
            gtk_window_destroy(dialog);
        }
        import->done(owner, trials, import->skipped);
    } else if (dialog != NULL) {
        carom_columns_dialog_refuse(CAROM_COLUMNS_DIALOG(dialog), error->message);
    } else if (error->domain == IMPORT_ERROR) {
        ask(import, GTK_WINDOW(window), error->message);
    } else {
        g_autofree char *cause =
            import->name != NULL ? g_strjoin("\n\n", import->name, error->message, NULL) : NULL;
        dialogs_alert(GTK_WINDOW(window), _("The Readings Cannot Be Used"),
                      cause != NULL ? cause : error->message);
    }
}

static void start(DataImport *import)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, import);
    import->is_busy = true;
    g_task_set_task_data(task, g_atomic_rc_box_acquire(import), release_import);
    g_task_run_in_thread(task, work);
}

static void begin(GtkWidget *owner, DataImport fresh)
{
    DataImport *import = g_atomic_rc_box_dup(sizeof fresh, &fresh);
    import->options = DEFAULT_IMPORT;
    g_weak_ref_init(&import->owner, owner);
    g_weak_ref_init(&import->dialog, NULL);
    gtk_widget_set_cursor_from_name(owner, "progress");
    start(import);
    release_import(import);
}

void data_import_file(GtkWidget *owner, GFile *file, TrialsRead done)
{
    g_autofree char *base = g_file_get_basename(file);
    begin(owner, (DataImport){.done = done,
                              .file = g_object_ref(file),
                              .name = g_filename_display_name(base)});
}

void data_import_text(GtkWidget *owner, const char *text, TrialsRead done)
{
    begin(owner, (DataImport){.done = done, .text = g_strdup(text)});
}
