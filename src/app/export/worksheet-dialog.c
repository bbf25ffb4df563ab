#include "app/export/worksheet-dialog.h"

#include "app/export/print.h"
#include "app/export/task.h"
#include "app/files/chooser.h"
#include "export/web/practice.h"
#include "export/web/web-page.h"
#include "formula/typed/number.h"

#include <glib/gi18n.h>

enum { ROW_A4, ROW_LETTER };
enum { TICK_ROWS = 4 };

/* Short enough to copy from a printed sheet. */
enum { LARGEST_FRESH_SEED = 9999 };

G_DECLARE_FINAL_TYPE(CaromWorksheetDialog, carom_worksheet_dialog, CAROM, WORKSHEET_DIALOG,
                     AdwWindow)

struct _CaromWorksheetDialog {
    AdwWindow parent_instance;
    GtkGrid *kinds;
    GtkCheckButton *ticks[EXERCISE_KIND_COUNT];
    GtkEditable *count, *sheets, *seed;
    GtkSwitch *key_apart;
    AdwComboRow *paper;
    GtkLabel *message;
    const Exporter *exporter;
    Worksheet worksheet;
    char *path; /* of the questions, once it is chosen */
};

G_DEFINE_FINAL_TYPE(CaromWorksheetDialog, carom_worksheet_dialog, ADW_TYPE_WINDOW);

typedef struct {
    Worksheet worksheet;
    char *key_path; /* or NULL */
} Order;

static void order_free(void *order)
{
    g_free(((Order *)order)->key_path);
    g_free(order);
}

static bool write_worksheet(gconstpointer data, const char *path, const Progress *progress,
                            GError **error)
{
    const Order *order = data;
    return path_is_web_page(path)
               ? practice_save(&order->worksheet, path, progress, error)
               : worksheet_save(&order->worksheet, path, order->key_path, progress, error);
}

static void start(void *dialog, GFile *key)
{
    const CaromWorksheetDialog *self = dialog;
    const Order order = {self->worksheet, key != NULL ? g_file_get_path(key) : NULL};
    export_task_start(self->exporter, self->path, write_worksheet, g_memdup2(&order, sizeof order),
                      order_free);
    /* A chooser closes with it, and a window manager may then give the keyboard to nobody. */
    GtkWindow *parent = gtk_window_get_transient_for(dialog);
    gtk_window_destroy(dialog);
    gtk_window_present(parent);
}

static void take_questions_file(void *dialog, GFile *file)
{
    CaromWorksheetDialog *self = dialog;
    g_free(self->path);
    self->path = g_file_get_path(file);
    if (path_is_web_page(self->path) || !gtk_switch_get_active(self->key_apart)) {
        start(self, NULL);
        return;
    }
    /* Translators: the name of a file; %u tells one sheet from another. */
    g_autofree char *name = g_strdup_printf(_("Key to worksheet %u"), self->worksheet.seed);
    chooser_export_under(dialog, _("Save the Answer Key"), name, "pdf", start, self);
}

static bool read_whole(CaromWorksheetDialog *self, GtkEditable *field, guint least, guint most,
                       guint *whole)
{
    double value = 0;
    if (number_parse(gtk_editable_get_text(field), MEASURE_PLAIN, COMMA_IF_CLEAR, &value, NULL) &&
        value == floor(value) && value >= least && value <= most) {
        gtk_widget_remove_css_class(GTK_WIDGET(field), "error");
        *whole = (guint)value;
        return true;
    }
    /* Translators: %s is the name of a field, such as "Number of problems". */
    g_autofree char *message =
        g_strdup_printf(_("“%s” must be a whole number from %u to %u."),
                        adw_preferences_row_get_title(ADW_PREFERENCES_ROW(field)), least, most);
    gtk_label_set_text(self->message, message);
    gtk_widget_add_css_class(GTK_WIDGET(field), "error");
    gtk_widget_grab_focus(GTK_WIDGET(field));
    return false;
}

static bool read_kinds(CaromWorksheetDialog *self)
{
    self->worksheet.kinds = 0;
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        self->worksheet.kinds |= gtk_check_button_get_active(self->ticks[kind]) ? 1U << kind : 0;
    }
    g_autoptr(GError) error = NULL;
    if (!worksheet_validate(&self->worksheet, &error)) {
        gtk_label_set_text(self->message, error->message);
        return false;
    }
    return true;
}

static void save_as(CaromWorksheetDialog *self, const char *extension)
{
    Worksheet *worksheet = &self->worksheet;
    const bool valid = read_whole(self, self->count, 1, MAX_PROBLEM_COUNT, &worksheet->count) &&
                       read_whole(self, self->sheets, 1, MAX_SHEET_COUNT, &worksheet->sheets) &&
                       read_whole(self, self->seed, 0, G_MAXUINT32, &worksheet->seed) &&
                       read_kinds(self);
    gtk_widget_set_visible(GTK_WIDGET(self->message), !valid);
    if (valid) {
        worksheet->paper =
            adw_combo_row_get_selected(self->paper) == ROW_A4 ? PAPER_A4 : PAPER_LETTER;
        /* Translators: the name of a file; %u tells one sheet from another. */
        g_autofree char *name = g_strdup_printf(_("Worksheet %u"), worksheet->seed);
        chooser_export(GTK_WINDOW(self), name, extension, take_questions_file, self);
    }
}

static void save(CaromWorksheetDialog *self)
{
    save_as(self, "pdf");
}

static void save_page(CaromWorksheetDialog *self)
{
    save_as(self, "html");
}

static void finalize(GObject *object)
{
    g_free(CAROM_WORKSHEET_DIALOG(object)->path);
    G_OBJECT_CLASS(carom_worksheet_dialog_parent_class)->finalize(object);
}

static void carom_worksheet_dialog_class_init(CaromWorksheetDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/export/worksheet-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, sheets);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, key_apart);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, kinds);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, count);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, paper);
    gtk_widget_class_bind_template_child(widget_class, CaromWorksheetDialog, message);
    gtk_widget_class_bind_template_callback(widget_class, save);
    gtk_widget_class_bind_template_callback(widget_class, save_page);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void show_whole(GtkEditable *field, int whole)
{
    g_autofree char *text = g_strdup_printf("%d", whole);
    gtk_editable_set_text(field, text);
}

static void carom_worksheet_dialog_init(CaromWorksheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        GtkWidget *tick = gtk_check_button_new_with_label(exercise_kind_get_label(kind));
        self->ticks[kind] = GTK_CHECK_BUTTON(tick);
        gtk_check_button_set_active(self->ticks[kind], (EXERCISES_MIXED & 1U << kind) != 0);
        gtk_grid_attach(self->kinds, tick, (int)kind / TICK_ROWS, (int)kind % TICK_ROWS, 1, 1);
    }
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->ticks[0]));
    show_whole(self->sheets, 1);
    adw_combo_row_set_selected(self->paper,
                               print_get_local_paper().x == PAPER_A4.x ? ROW_A4 : ROW_LETTER);
    show_whole(self->count, DEFAULT_PROBLEM_COUNT);
    show_whole(self->seed, g_random_int_range(1, LARGEST_FRESH_SEED + 1));
}

void worksheet_dialog_present(const Exporter *exporter)
{
    CaromWorksheetDialog *self =
        g_object_new(carom_worksheet_dialog_get_type(), "transient-for", exporter->window, NULL);
    self->exporter = exporter;
    self->worksheet.style = carom_player_get_state(exporter->player)->style;
    gtk_window_present(GTK_WINDOW(self));
}
