#include "app/export/hand-out.h"

#include "app/export/lesson-export.h"
#include "app/export/print.h"
#include "app/export/sheet-form.h"
#include "app/export/task.h"
#include "app/files/chooser.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "export/web/practice.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

#define OPEN_DIALOG "hand-out"

enum { ROW_A4, ROW_LETTER };

/* The preview waits for a pause in the typing. */
enum { PREVIEW_DELAY_MS = 150 };

G_DECLARE_FINAL_TYPE(CaromHandOut, carom_hand_out, CAROM, HAND_OUT, AdwWindow)

struct _CaromHandOut {
    AdwWindow parent_instance;
    AdwToastOverlay *overlay;
    GtkStack *stack;
    GtkBox *forms;
    CaromSheetForm *sheet_form;
    CaromPreview *preview;
    GtkDropDown *paper;
    GtkCheckButton *key_apart;
    GtkWidget *practice, *print, *save;

    const Exporter *parent;
    Exporter own; /* the same, but its messages and choosers come over this dialog */
    guint timer;
    GCancellable *previewing;
    char *path; /* of the questions, while the key's is being chosen */
};

G_DEFINE_FINAL_TYPE(CaromHandOut, carom_hand_out, ADW_TYPE_WINDOW);

/* A sheet to be made on another thread. */
typedef struct {
    Worksheet worksheet;
    char *key_path; /* or NULL */
} Order;

static Order *order_new(const Exporter *exporter, Vec2 paper)
{
    const DisplayOptions display = carom_player_get_own_display(exporter->player);
    Order *order = g_new(Order, 1);
    *order = (Order){.worksheet = {sheet_copy(carom_document_get_content(exporter->sheet).data),
                                   display_get_style(&display), paper}};
    order->worksheet.style.decimal_comma =
        carom_player_get_state(exporter->player)->style.decimal_comma;
    return order;
}

static void order_free(void *data)
{
    Order *order = data;
    sheet_unref(order->worksheet.sheet);
    g_free(order->key_path);
    g_free(order);
}

static bool is_for_sheet(CaromHandOut *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->stack), "questions") == 0;
}

static const Sheet *get_sheet(CaromHandOut *self)
{
    return carom_document_get_content(self->own.sheet).data;
}

/* ---- The preview ---- */

static void allow_saving(CaromHandOut *self, bool allowed)
{
    const Sheet *sheet = get_sheet(self);
    const bool for_sheet = is_for_sheet(self);
    const bool is_paper = for_sheet || lesson_form_get_chosen()->medium == MEDIUM_PAPER;
    /* A printer's pages are laid out while the window waits, so a large set is saved first. */
    const bool is_large =
        for_sheet && sheet_count_problems(sheet) * sheet->variants > MAX_PROBLEM_COUNT;
    gtk_widget_set_visible(self->practice, for_sheet);
    gtk_widget_set_visible(GTK_WIDGET(self->key_apart), for_sheet);
    gtk_widget_set_sensitive(GTK_WIDGET(self->paper), is_paper);
    gtk_widget_set_sensitive(self->print, allowed && is_paper && !is_large);
    gtk_widget_set_sensitive(self->practice, allowed);
    gtk_widget_set_sensitive(self->save, allowed);
    gtk_button_set_label(GTK_BUTTON(self->save), is_paper ? _("_Save PDF…") : _("_Save…"));
}

static void record_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                             GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GPtrArray) booklets = worksheet_lay_out(
        &((Order *)data)->worksheet, &(Progress){.cancellable = cancellable}, &error);
    if (booklets != NULL) {
        g_task_return_pointer(task, booklets_record(booklets), (GDestroyNotify)g_ptr_array_unref);
    } else {
        g_task_return_error(task, error);
    }
}

/* Closing the dialog cancels the task, so the dialog is there unless that is its error. */
static void show_recorded(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pages = g_task_propagate_pointer(G_TASK(result), &error);
    if (pages != NULL) {
        carom_preview_show_pages(CAROM_HAND_OUT(self)->preview, pages);
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        carom_preview_show_message(CAROM_HAND_OUT(self)->preview, error->message);
        allow_saving(self, false);
    }
    g_application_release(g_application_get_default());
}

static void stop_previewing(CaromHandOut *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->previewing);
    g_clear_object(&self->previewing);
}

static gboolean make_preview(gpointer data)
{
    CaromHandOut *self = data;
    self->timer = 0;
    if (!is_for_sheet(self)) {
        allow_saving(self, lesson_export_preview(self->parent, self->preview));
        return G_SOURCE_REMOVE;
    }
    Order *order = order_new(self->parent, print_get_paper());
    order->worksheet.sheet->variants = 1;
    self->previewing = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->previewing, show_recorded, self);
    g_task_set_task_data(task, order, order_free);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, record_in_thread);
    return G_SOURCE_REMOVE;
}

static void refresh(CaromHandOut *self)
{
    if (self->parent == NULL) {
        return;
    }
    g_autoptr(GError) error = NULL;
    stop_previewing(self);
    if (is_for_sheet(self) && !(carom_sheet_form_check(self->sheet_form, &error) &&
                                sheet_validate(get_sheet(self), &error))) {
        carom_preview_show_message(self->preview, error->message);
    } else {
        self->timer = g_timeout_add(PREVIEW_DELAY_MS, make_preview, self);
    }
    allow_saving(self, error == NULL);
}

/* ---- Saving and printing ---- */

static bool write_order(gconstpointer data, const char *path, const Progress *progress,
                        GError **error)
{
    const Order *order = data;
    return path_is_web_page(path)
               ? practice_save(&order->worksheet, path, progress, error)
               : worksheet_save(&order->worksheet, path, order->key_path, progress, error);
}

/* The dialog stays, since the key or the practice page may be wanted next. */
static void start_order(void *dialog, GFile *key)
{
    CaromHandOut *self = dialog;
    if (self->parent != NULL) {
        Order *order = order_new(self->parent, print_get_paper());
        order->key_path = key != NULL ? g_file_get_path(key) : NULL;
        export_task_start(&self->own, self->path, write_order, order, order_free);
    }
}

static void take_questions_file(void *dialog, GFile *file)
{
    CaromHandOut *self = dialog;
    g_free(self->path);
    self->path = g_file_get_path(file);
    if (path_is_web_page(self->path) || !gtk_check_button_get_active(self->key_apart)) {
        start_order(self, NULL);
        return;
    }
    g_autofree char *title = sheet_dup_title(get_sheet(self), get_sheet(self)->number);
    /* Translators: the name of a file; %s is the title of a sheet. */
    g_autofree char *name = g_strdup_printf(_("Key to %s"), title);
    chooser_export_under(dialog, _("Save the Answer Key"), name, "pdf", start_order, self);
}

static void save_sheet_as(CaromHandOut *self, const char *extension)
{
    g_autofree char *name = sheet_dup_title(get_sheet(self), get_sheet(self)->number);
    chooser_export(GTK_WINDOW(self), name, extension, take_questions_file, self);
}

static void save_practice(CaromHandOut *self)
{
    save_sheet_as(self, "html");
}

static void take_lesson_file(void *dialog, GFile *file)
{
    const Exporter *parent = CAROM_HAND_OUT(dialog)->parent;
    g_autofree char *path = g_file_get_path(file);
    /* A chooser closes with it, and a window manager may then give the keyboard to nobody. */
    gtk_window_destroy(dialog);
    gtk_window_present(parent->window);
    lesson_export_save(parent, path);
}

static void save(CaromHandOut *self)
{
    if (is_for_sheet(self)) {
        save_sheet_as(self, "pdf");
        return;
    }
    g_autofree char *name = lesson_export_dup_name(self->parent);
    chooser_export(GTK_WINDOW(self), name, lesson_form_get_chosen()->extension, take_lesson_file,
                   self);
}

static GPtrArray *lay_out_sheet(const Exporter *exporter, Vec2 paper, GError **error)
{
    Order *order = order_new(exporter, paper);
    GPtrArray *booklets = worksheet_lay_out(&order->worksheet, NULL, error);
    order_free(order);
    return booklets;
}

static void print(CaromHandOut *self)
{
    Exporter exporter = *self->parent;
    exporter.window = GTK_WINDOW(self);
    g_autofree char *title = sheet_dup_title(get_sheet(self), get_sheet(self)->number);
    is_for_sheet(self) ? print_pages(&exporter, title, lay_out_sheet)
                       : lesson_export_print(&exporter);
}

/* ---- The dialog ---- */

static void choose_paper(CaromHandOut *self)
{
    if (self->parent != NULL) {
        g_settings_set_string(settings_get(), "paper",
                              gtk_drop_down_get_selected(self->paper) == ROW_A4 ? "a4" : "letter");
        refresh(self);
    }
}

static void choose_form(GtkCheckButton *button, CaromHandOut *self)
{
    if (gtk_check_button_get_active(button)) {
        const LessonForm *form = g_object_get_data(G_OBJECT(button), "form");
        g_settings_set_string(settings_get(), "lesson-form", form->key);
        refresh(self);
    }
}

static void add_forms(CaromHandOut *self)
{
    const char *const headings[] = {C_("to hand out", "On Paper"), C_("to hand out", "For a Slide"),
                                    C_("to hand out", "Other Files")};
    GtkCheckButton *first = NULL;
    for (const LessonForm *form = LESSON_FORMS; form < LESSON_FORMS + LESSON_FORM_COUNT; form++) {
        if (form->medium <= MEDIUM_WEB && (first == NULL || form[-1].medium != form->medium)) {
            GtkWidget *heading = widgets_label(headings[form->medium], "heading");
            gtk_widget_set_margin_top(heading, first != NULL ? 18 : 0);
            gtk_box_append(self->forms, heading);
        }
        GtkCheckButton *button = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_(form->label)));
        gtk_check_button_set_group(button, first);
        gtk_check_button_set_active(button, form == lesson_form_get_chosen());
        g_object_set_data(G_OBJECT(button), "form", (gpointer)form);
        g_signal_connect(button, "toggled", G_CALLBACK(choose_form), self);
        gtk_box_append(self->forms, GTK_WIDGET(button));
        first = first != NULL ? first : button;
    }
}

static void let_go(GtkWidget *widget)
{
    CaromHandOut *self = CAROM_HAND_OUT(widget);
    stop_previewing(self);
    g_settings_unbind(self->stack, "visible-child-name");
    g_object_set_data(G_OBJECT(self->parent->window), OPEN_DIALOG, NULL);
    self->parent = NULL;
    GTK_WIDGET_CLASS(carom_hand_out_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    CaromHandOut *self = CAROM_HAND_OUT(object);
    g_clear_object(&self->own.toasts);
    g_free(self->path);
    G_OBJECT_CLASS(carom_hand_out_parent_class)->finalize(object);
}

static void carom_hand_out_class_init(CaromHandOutClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = let_go;
    g_type_ensure(carom_sheet_form_get_type());
    g_type_ensure(carom_preview_get_type());
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/export/hand-out.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, overlay);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, stack);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, forms);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, sheet_form);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, preview);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, paper);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, key_apart);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, practice);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, print);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, save);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, choose_paper);
    gtk_widget_class_bind_template_callback(widget_class, save_practice);
    gtk_widget_class_bind_template_callback(widget_class, print);
    gtk_widget_class_bind_template_callback(widget_class, save);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_hand_out_init(CaromHandOut *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_forms(self);
    gtk_drop_down_set_selected(self->paper,
                               print_get_paper().x == PAPER_A4.x ? ROW_A4 : ROW_LETTER);
    g_settings_bind(settings_get(), "key-apart", self->key_apart, "active",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings_get(), "hand-out", self->stack, "visible-child-name",
                    G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET);
}

void hand_out_present(const Exporter *exporter, bool for_sheet)
{
    CaromHandOut *self = g_object_get_data(G_OBJECT(exporter->window), OPEN_DIALOG);
    if (self == NULL) {
        self = g_object_new(carom_hand_out_get_type(), "transient-for", exporter->window, NULL);
        g_object_set_data(G_OBJECT(exporter->window), OPEN_DIALOG, self);
        self->parent = exporter;
        self->own = (Exporter){.window = GTK_WINDOW(self),
                               .toasts = carom_toasts_new(self->overlay),
                               .sheet = exporter->sheet};
        carom_sheet_form_start(self->sheet_form, exporter);
        g_signal_connect_object(exporter->player, "changed", G_CALLBACK(refresh), self,
                                G_CONNECT_SWAPPED);
        gtk_window_present(GTK_WINDOW(self));
        refresh(self);
    }
    if (for_sheet) {
        gtk_stack_set_visible_child_name(self->stack, "questions");
    }
}
