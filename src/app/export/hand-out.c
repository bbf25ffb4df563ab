#include "app/export/hand-out.h"

#include "app/export/lesson-export.h"
#include "app/export/print.h"
#include "app/export/sheet-form.h"
#include "app/export/task.h"
#include "app/files/chooser.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "export/web/practice.h"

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
    GtkToggleButton *key, *practice;
    GtkLabel *web_note;
    GtkWidget *parts, *web_bar, *browse, *print, *save;

    const Exporter *parent;
    Exporter own; /* the same, but its messages and choosers come over this dialog */
    guint timer;
    GCancellable *previewing;
};

G_DEFINE_FINAL_TYPE(CaromHandOut, carom_hand_out, ADW_TYPE_WINDOW);

/* A copy, to be made on another thread. */
static Worksheet *worksheet_new(const CaromHandOut *self, Vec2 paper)
{
    const Exporter *exporter = self->parent;
    const DisplayOptions display = carom_player_get_own_display(exporter->player);
    Worksheet *worksheet = g_atomic_rc_box_new(Worksheet);
    *worksheet = (Worksheet){sheet_copy(carom_document_get_content(exporter->sheet).data),
                             display_get_style(&display), paper,
                             gtk_toggle_button_get_active(self->key) ? SHEET_KEY : SHEET_QUESTIONS};
    worksheet->style.decimal_comma = carom_player_get_state(exporter->player)->style.decimal_comma;
    return worksheet;
}

static void worksheet_clear(void *worksheet)
{
    sheet_unref(((Worksheet *)worksheet)->sheet);
}

static void worksheet_free(void *worksheet)
{
    g_atomic_rc_box_release_full(worksheet, worksheet_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worksheet, worksheet_free)

static bool is_for_sheet(CaromHandOut *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->stack), "questions") == 0;
}

static const Sheet *get_sheet(CaromHandOut *self)
{
    return carom_document_get_content(self->own.sheet).data;
}

static Medium get_medium(CaromHandOut *self)
{
    return !is_for_sheet(self) ? lesson_form_get_chosen(self->parent)->medium
           : gtk_toggle_button_get_active(self->practice) ? MEDIUM_WEB
                                                          : MEDIUM_PAPER;
}

/* ---- The preview ---- */

static void allow_saving(CaromHandOut *self, bool allowed)
{
    const Sheet *sheet = get_sheet(self);
    const bool for_sheet = is_for_sheet(self);
    const bool is_paper = get_medium(self) == MEDIUM_PAPER;
    /* A printer's pages are laid out while the window waits, so a large set is saved first. */
    const bool is_large =
        for_sheet && sheet_count_problems(sheet) * sheet->variants > MAX_PROBLEM_COUNT;
    gtk_widget_set_visible(self->parts, for_sheet);
    gtk_widget_set_visible(self->web_bar, get_medium(self) == MEDIUM_WEB);
    gtk_label_set_text(self->web_note,
                       for_sheet ? _("The page asks these questions and marks the answers. They "
                                     "are in the file, so it is not for tests.")
                                 : _("One file that needs no network. A student steps through "
                                     "this working. Your notes are left out."));
    gtk_widget_set_sensitive(GTK_WIDGET(self->paper), is_paper);
    gtk_widget_set_sensitive(self->print, allowed && is_paper && !is_large);
    gtk_widget_set_sensitive(self->browse, allowed);
    gtk_widget_set_sensitive(self->save, allowed);
    gtk_button_set_label(GTK_BUTTON(self->save), is_paper ? _("_Save PDF…") : _("_Save…"));
}

static void record_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                             GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GPtrArray) booklets =
        worksheet_lay_out(data, &(Progress){.cancellable = cancellable}, &error);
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
    Worksheet *worksheet = worksheet_new(self, print_get_paper());
    worksheet->sheet->variants = 1;
    self->previewing = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->previewing, show_recorded, self);
    g_task_set_task_data(task, worksheet, worksheet_free);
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

static bool write_paper(gconstpointer worksheet, const char *path, const Progress *progress,
                        GError **error)
{
    return worksheet_save(worksheet, path, NULL, progress, error);
}

static bool write_practice(gconstpointer worksheet, const char *path, const Progress *progress,
                           GError **error)
{
    return practice_save(worksheet, path, progress, error);
}

/* The dialog stays, since the key or the practice page may be wanted next. */
static void take_sheet_file(void *dialog, GFile *file)
{
    CaromHandOut *self = dialog;
    if (self->parent != NULL) {
        export_task_start(&self->own, g_file_peek_path(file),
                          get_medium(self) == MEDIUM_WEB ? write_practice : write_paper,
                          worksheet_new(self, print_get_paper()), worksheet_free, export_report);
    }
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

static char *dup_name(CaromHandOut *self)
{
    g_autoptr(Worksheet) worksheet = worksheet_new(self, PAPER_A4);
    return is_for_sheet(self) ? worksheet_dup_title(worksheet)
                              : lesson_export_dup_name(self->parent);
}

static void save(CaromHandOut *self)
{
    g_autofree char *name = dup_name(self);
    const char *extension = !is_for_sheet(self) ? lesson_form_get_chosen(self->parent)->extension
                            : get_medium(self) == MEDIUM_WEB ? "html"
                                                             : "pdf";
    chooser_export(GTK_WINDOW(self), name, extension,
                   is_for_sheet(self) ? take_sheet_file : take_lesson_file, self);
}

static void show_in_browser(const Exporter *exporter, const char *path, const GError *error)
{
    if (error != NULL) {
        export_report(exporter, path, error);
        return;
    }
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_show_uri(exporter->window, uri, GDK_CURRENT_TIME);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

/* The file outlasts the dialog, so that the browser can reload it. */
static void browse(CaromHandOut *self)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "carom", NULL);
    g_autofree char *path = g_build_filename(folder, "preview.html", NULL);
    g_mkdir_with_parents(folder, 0700);
    if (is_for_sheet(self)) {
        export_task_start(&self->own, path, write_practice, worksheet_new(self, PAPER_A4),
                          worksheet_free, show_in_browser);
    } else {
        lesson_export_save_web_page(self->parent, &self->own, path, show_in_browser);
    }
}

static GPtrArray *lay_out_sheet(const Exporter *exporter, Vec2 paper, GError **error)
{
    g_autoptr(Worksheet) worksheet = worksheet_new(CAROM_HAND_OUT(exporter->window), paper);
    return worksheet_lay_out(worksheet, NULL, error);
}

static void print(CaromHandOut *self)
{
    Exporter exporter = *self->parent;
    exporter.window = GTK_WINDOW(self);
    g_autofree char *title = dup_name(self);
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
    const char *const titles[] = {[CONTENT_SCENE] = _("This _Lesson"),
                                  [CONTENT_PROBLEM] = _("This Prob_lem"),
                                  [CONTENT_MEASUREMENTS] = _("_Lab Report")};
    const ContentKind kind = carom_document_get_content(self->parent->document).kind;
    gtk_stack_page_set_title(
        gtk_stack_get_page(self->stack, gtk_stack_get_child_by_name(self->stack, "lesson")),
        titles[kind]);
    GtkCheckButton *first = NULL;
    Medium last = MEDIUM_TABLE;
    for (const LessonForm *form = LESSON_FORMS; form < LESSON_FORMS + LESSON_FORM_COUNT; form++) {
        if (!lesson_form_is_for(form, kind)) {
            continue;
        }
        if (form->medium <= MEDIUM_WEB && form->medium != last) {
            GtkWidget *heading = widgets_label(headings[form->medium], "heading");
            gtk_widget_set_margin_top(heading, first != NULL ? 18 : 0);
            gtk_box_append(self->forms, heading);
        }
        GtkCheckButton *button = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_(form->label)));
        gtk_check_button_set_group(button, first);
        gtk_check_button_set_active(button, form == lesson_form_get_chosen(self->parent));
        g_object_set_data(G_OBJECT(button), "form", (gpointer)form);
        g_signal_connect(button, "toggled", G_CALLBACK(choose_form), self);
        gtk_box_append(self->forms, GTK_WIDGET(button));
        first = first != NULL ? first : button;
        last = form->medium;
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
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, key);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, parts);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, web_bar);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, web_note);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, browse);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, practice);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, print);
    gtk_widget_class_bind_template_child(widget_class, CaromHandOut, save);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, choose_paper);
    gtk_widget_class_bind_template_callback(widget_class, browse);
    gtk_widget_class_bind_template_callback(widget_class, print);
    gtk_widget_class_bind_template_callback(widget_class, save);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_hand_out_init(CaromHandOut *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_name(GTK_WIDGET(self->paper), _("Paper"));
    gtk_drop_down_set_selected(self->paper,
                               print_get_paper().x == PAPER_A4.x ? ROW_A4 : ROW_LETTER);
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
        add_forms(self);
        if (carom_player_get_state(exporter->player)->trials != NULL) {
            gtk_stack_set_visible_child_name(self->stack, "lesson"); /* trials make no questions */
        }
        carom_sheet_form_start(self->sheet_form, exporter);
        carom_toasts_wait_for(exporter->toasts, GTK_WIDGET(self));
        g_signal_connect_object(exporter->player, "changed", G_CALLBACK(refresh), self,
                                G_CONNECT_SWAPPED);
        gtk_window_present(GTK_WINDOW(self));
        refresh(self);
    }
    if (for_sheet) {
        gtk_stack_set_visible_child_name(self->stack, "questions");
    }
}
