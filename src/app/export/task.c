#include "app/export/task.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* Work that ends before the first look needs no dialog. */
enum { LOOK_INTERVAL_MS = 250, THOUSAND = 1000 };

typedef struct {
    char *path;
    ExportWork work;
    gpointer data;
    GDestroyNotify free_data;
    ExportEnd end;
    int thousandths; /* atomic */

    const Exporter *exporter; /* which the reference to its window keeps alive */
    GCancellable *cancellable;
    guint timer;
    GtkWindow *dialog; /* weak; NULL until it is needed */
    GtkProgressBar *bar;
} ExportJob;

void export_report(const Exporter *exporter, const char *path, const GError *error)
{
    if (error == NULL) {
        g_autofree char *name = g_filename_display_basename(path);
        /* Translators: %s is the name of a file. */
        g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
        carom_toasts_tell(exporter->toasts, message);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        carom_toasts_tell(exporter->toasts, _("Export cancelled"));
    } else {
        dialogs_alert(exporter->window, _("Could Not Export"), error->message);
    }
}

static void note_progress(double share_done, gpointer data)
{
    ExportJob *job = data;
    g_atomic_int_set(&job->thousandths, (int)(share_done * THOUSAND));
}

static void run(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                GCancellable *cancellable)
{
    ExportJob *job = data;
    GError *error = NULL;
    if (job->work(job->data, job->path, &(Progress){cancellable, note_progress, job}, &error)) {
        g_task_return_boolean(task, TRUE);
    } else {
        g_task_return_error(task, error);
    }
}

static void open_dialog(ExportJob *job)
{
    job->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    widgets_name(GTK_WIDGET(job->bar), _("Progress of the export"));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(job->exporter->window, _("Exporting"), NULL));
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(job->bar));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    g_set_weak_pointer(&job->dialog, GTK_WINDOW(dialog));
    g_signal_connect_object(job->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                            job->cancellable, G_CONNECT_SWAPPED);
    gtk_window_present(job->dialog);
}

static gboolean show_progress(gpointer data)
{
    ExportJob *job = data;
    if (!g_cancellable_is_cancelled(job->cancellable)) {
        if (job->dialog == NULL) {
            open_dialog(job);
        }
        gtk_progress_bar_set_fraction(job->bar,
                                      g_atomic_int_get(&job->thousandths) / (double)THOUSAND);
    }
    return G_SOURCE_CONTINUE;
}

static void finish(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    ExportJob *job = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    g_source_remove(job->timer);
    GtkWindow *dialog = job->dialog;
    if (dialog != NULL) {
        g_clear_weak_pointer(&job->dialog);
        gtk_window_destroy(dialog);
    }
    if (gtk_widget_get_realized(GTK_WIDGET(job->exporter->window))) {
        job->end(job->exporter, job->path, error);
    }
    g_object_unref(job->exporter->window);
    g_object_unref(job->cancellable);
    job->free_data(job->data);
    g_free(job->path);
    g_free(job);
    g_application_release(g_application_get_default());
}

void export_task_start(const Exporter *exporter, const char *path, ExportWork work, gpointer data,
                       GDestroyNotify free_data, ExportEnd end)
{
    ExportJob *job = g_new(ExportJob, 1);
    *job = (ExportJob){.path = g_strdup(path),
                       .work = work,
                       .data = data,
                       .free_data = free_data,
                       .end = end,
                       .exporter = exporter,
                       .cancellable = g_cancellable_new(),
                       .timer = g_timeout_add(LOOK_INTERVAL_MS, show_progress, job)};
    g_object_ref(exporter->window);
    g_signal_connect_object(exporter->window, "unrealize", G_CALLBACK(g_cancellable_cancel),
                            job->cancellable, G_CONNECT_SWAPPED);
    g_application_hold(g_application_get_default());

    g_autoptr(GTask) task = g_task_new(NULL, job->cancellable, finish, job);
    /* A file that was written is reported as written, even if Cancel came a moment later. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, run);
}
