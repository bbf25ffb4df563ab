#include "app/export/sheet-form.h"

#include "app/export/export-source.h"
#include "app/export/question-row.h"
#include "app/files/chooser.h"
#include "app/files/recent.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "export/paper/worksheet.h"
#include "scene/limits.h"

#include <glib/gi18n.h>

struct _CaromSheetForm {
    AdwBin parent_instance;
    GtkListBox *questions;
    GtkButton *add_shown;
    GtkGrid *kinds;
    GtkCheckButton *ticks[EXERCISE_KIND_COUNT];
    GtkEditable *title, *count, *variants, *number;
    GtkWidget *outdated;
    const Exporter *exporter;
    bool is_busy; /* it is itself changing the sheet or its fields */
    bool has_chosen_fresh;
};

G_DEFINE_FINAL_TYPE(CaromSheetForm, carom_sheet_form, ADW_TYPE_BIN);

CaromDocument *sheet_document_new(void)
{
    g_autoptr(Sheet) sheet = sheet_new();
    sheet->kinds = g_settings_get_uint(settings_get(), "fresh-kinds") & EXERCISES_ALL;
    sheet->fresh_count = g_settings_get_uint(settings_get(), "fresh-count");
    return carom_document_new(CONTENT_SHEET, sheet);
}

static const Sheet *get_sheet(CaromSheetForm *self)
{
    return carom_document_get_content(self->exporter->sheet).data;
}

static GtkWindow *get_window(CaromSheetForm *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

/* Fresh problems alone are no work to lose, so they are remembered and never asked about. */
static void commit(CaromSheetForm *self, Sheet *sheet)
{
    CaromDocument *document = self->exporter->sheet;
    self->is_busy = true;
    if (sheet->problems->len == 0 && carom_document_get_file(document) == NULL) {
        g_settings_set_uint(settings_get(), "fresh-kinds", sheet->kinds);
        g_settings_set_uint(settings_get(), "fresh-count", MAX(sheet->fresh_count, 1));
        carom_document_open(document, sheet, NULL, NULL);
    } else {
        carom_document_continue_edit(document, sheet);
    }
    self->is_busy = false;
    g_signal_emit_by_name(self, "changed");
}

/* ---- The fields ---- */

static bool read_whole(GtkEditable *field, guint least, guint most, guint *whole, GError **error)
{
    double value = 0;
    if (number_parse(gtk_editable_get_text(field), MEASURE_PLAIN, COMMA_IF_CLEAR, &value, NULL) &&
        value == floor(value) && value >= least && value <= most) {
        gtk_widget_remove_css_class(GTK_WIDGET(field), "error");
        *whole = (guint)value;
        return true;
    }
    gtk_widget_add_css_class(GTK_WIDGET(field), "error");
    /* Translators: %s is the name of a field, such as "Number of problems". */
    return input_refuse(error, _("“%s” must be a whole number from %u to %u."),
                        adw_preferences_row_get_title(ADW_PREFERENCES_ROW(field)), least, most);
}

static bool read_numbers(CaromSheetForm *self, Sheet *sheet, GError **error)
{
    return read_whole(self->count, 0, MAX_PROBLEM_COUNT, &sheet->fresh_count, error) &&
           read_whole(self->number, 0, G_MAXUINT32, &sheet->number, error) &&
           read_whole(self->variants, 1, MAX_SHEET_COUNT, &sheet->variants, error);
}

bool carom_sheet_form_check(CaromSheetForm *self, GError **error)
{
    return read_numbers(self, &(Sheet){0}, error);
}

static void number_questions(CaromSheetForm *self)
{
    const Sheet *sheet = get_sheet(self);
    for (guint i = 0; i < sheet->problems->len; i++) {
        carom_question_row_set_number(
            CAROM_QUESTION_ROW(gtk_list_box_get_row_at_index(self->questions, (int)i)),
            sheet_get_place(sheet, i) + 1);
    }
}

static void take_fields(CaromSheetForm *self, GObject *source)
{
    if (self->is_busy || self->exporter == NULL) {
        return;
    }
    g_autoptr(Sheet) sheet = sheet_copy(get_sheet(self));
    const char *title = gtk_editable_get_text(self->title);
    g_free(sheet->title);
    sheet->title = *title != '\0' ? widgets_dup_start(title, MAX_NAME_LENGTH) : NULL;
    sheet->kinds = 0;
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        sheet->kinds |= gtk_check_button_get_active(self->ticks[kind]) ? 1U << kind : 0;
    }
    read_numbers(self, sheet, NULL);
    self->has_chosen_fresh |= source != G_OBJECT(self->title);
    commit(self, sheet);
    number_questions(self);
}

static void show_whole(GtkEditable *field, guint whole)
{
    g_autofree char *text = g_strdup_printf("%u", whole);
    gtk_editable_set_text(field, text);
}

static void draw_number(CaromSheetForm *self)
{
    g_autoptr(Sheet) other = sheet_new();
    show_whole(self->number, other->number);
}

/* ---- The teacher's own questions ---- */

static void show_sheet(CaromSheetForm *self, guint open);

static void rewrite(CaromSheetForm *self, Problem *problem, CaromQuestionRow *row)
{
    g_autoptr(Sheet) sheet = sheet_copy(get_sheet(self));
    gpointer *place = &sheet->problems->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
    problem_unref(*place);
    *place = problem_ref(problem);
    commit(self, sheet);
}

/* −1 moves it up, and 0 takes it away. */
static void move(CaromSheetForm *self, int step, CaromQuestionRow *row)
{
    g_autoptr(Sheet) sheet = sheet_copy(get_sheet(self));
    const int index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    g_autoptr(Problem) problem = g_ptr_array_steal_index(sheet->problems, index);
    if (step != 0) {
        g_ptr_array_insert(sheet->problems, index + step, g_steal_pointer(&problem));
    }
    commit(self, sheet);
    gtk_widget_grab_focus(GTK_WIDGET(self->add_shown));
    show_sheet(self, G_MAXUINT);
}

static void show_sheet(CaromSheetForm *self, guint open)
{
    const Sheet *sheet = get_sheet(self);
    const DisplayOptions display = carom_player_get_own_display(self->exporter->player);
    self->is_busy = true;
    widgets_empty_list(self->questions);
    for (guint i = 0; i < sheet->problems->len; i++) {
        GtkWidget *row = carom_question_row_new(sheet->problems->pdata[i],
                                                display_get_style(&display), i == open);
        g_signal_connect_swapped(row, "rewritten", G_CALLBACK(rewrite), self);
        g_signal_connect_swapped(row, "moved", G_CALLBACK(move), self);
        gtk_list_box_append(self->questions, row);
    }
    number_questions(self);
    gtk_widget_set_visible(GTK_WIDGET(self->questions), sheet->problems->len > 0);
    gtk_widget_set_visible(self->outdated, sheet->version != NULL && sheet->fresh_count > 0 &&
                                               !g_str_equal(sheet->version, VERSION));
    gtk_editable_set_text(self->title, sheet->title != NULL ? sheet->title : "");
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        gtk_check_button_set_active(self->ticks[kind], (sheet->kinds & 1U << kind) != 0);
    }
    show_whole(self->count, sheet->fresh_count);
    show_whole(self->number, sheet->number);
    show_whole(self->variants, sheet->variants);
    self->is_busy = false;
    g_signal_emit_by_name(self, "changed");
}

/* `sheet` has one more problem, unless there is an error. */
static void finish_adding(CaromSheetForm *self, Sheet *sheet, const GError *error)
{
    if (error != NULL || sheet->problems->len > MAX_PROBLEM_COUNT) {
        g_autofree char *full = g_strdup_printf(
            _("A sheet can have at most %d problems of your own."), MAX_PROBLEM_COUNT);
        dialogs_alert(get_window(self), _("Could Not Add the Question"),
                      error != NULL ? error->message : full);
        return;
    }
    if (sheet->problems->len == 1 && !self->has_chosen_fresh &&
        carom_document_get_file(self->exporter->sheet) == NULL) {
        sheet->fresh_count = 0;
        sheet->variants = 1;
    }
    commit(self, sheet);
    show_sheet(self, sheet->problems->len - 1);
}

static void add_shown(CaromSheetForm *self)
{
    g_autoptr(Sheet) sheet = sheet_copy(get_sheet(self));
    g_autoptr(GError) error = NULL;
    const Problem *problem = carom_document_get_problem(self->exporter->document);
    if (problem != NULL) {
        sheet_add_problem(sheet, problem);
    } else {
        g_autoptr(CaromPlayer) player = export_source_dup_worker(self->exporter->player, &error);
        if (player != NULL) {
            sheet_add_collisions(sheet, player, &error);
        }
    }
    finish_adding(self, sheet, error);
}

static void take_file(void *form, GFile *file)
{
    CaromSheetForm *self = form;
    g_autoptr(Sheet) sheet = sheet_copy(get_sheet(self));
    g_autoptr(GError) error = NULL;
    g_auto(Content) content = content_load(file, &error);
    if (content.data != NULL && content.kind == CONTENT_SHEET) {
        files_open(self->exporter->files, file);
        return;
    }
    if (content.data != NULL && content.kind == CONTENT_PROBLEM) {
        sheet_add_problem(sheet, content.data);
    } else if (content.data != NULL && content.kind == CONTENT_SCENE) {
        sheet_add_scene(sheet, content.data, &error);
    } else if (content.data != NULL) {
        input_refuse(&error, _("The file holds neither a scene nor a problem."));
    }
    finish_adding(self, sheet, error);
}

/* ---- The sheet's file ---- */

static void choose_file(CaromSheetForm *self)
{
    chooser_open_scene(get_window(self), take_file, self);
}

static void save_to(void *form, GFile *file)
{
    CaromSheetForm *self = form;
    g_autoptr(GError) error = NULL;
    if (carom_document_save(self->exporter->sheet, file, &error)) {
        recent_add(file);
    } else {
        dialogs_alert(get_window(self), _(content_get_words(CONTENT_SHEET)->not_saved),
                      error->message);
    }
}

static void save_sheet(CaromSheetForm *self)
{
    CaromDocument *document = self->exporter->sheet;
    g_autofree char *title = carom_document_dup_title(document);
    chooser_save(get_window(self), _(content_get_words(CONTENT_SHEET)->save),
                 carom_document_get_file(document), title, save_to, self);
}

static void new_sheet(CaromSheetForm *self)
{
    g_autoptr(CaromDocument) blank = sheet_document_new();
    files_open_content(self->exporter->files, CONTENT_SHEET, carom_document_get_content(blank).data,
                       false);
}

static void take_opened(CaromSheetForm *self)
{
    if (!self->is_busy && gtk_widget_get_root(GTK_WIDGET(self)) != NULL) {
        self->has_chosen_fresh = false;
        show_sheet(self, G_MAXUINT);
    }
}

static void carom_sheet_form_class_init(CaromSheetFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/export/sheet-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, questions);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, add_shown);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, kinds);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, title);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, count);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, variants);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, number);
    gtk_widget_class_bind_template_child(widget_class, CaromSheetForm, outdated);
    gtk_widget_class_bind_template_callback(widget_class, take_fields);
    gtk_widget_class_bind_template_callback(widget_class, draw_number);
    gtk_widget_class_bind_template_callback(widget_class, add_shown);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
    gtk_widget_class_bind_template_callback(widget_class, save_sheet);
    gtk_widget_class_bind_template_callback(widget_class, new_sheet);
}

static void carom_sheet_form_init(CaromSheetForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        GtkWidget *tick = gtk_check_button_new_with_label(exercise_kind_get_label(kind));
        self->ticks[kind] = GTK_CHECK_BUTTON(tick);
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(take_fields), self);
        gtk_grid_attach(self->kinds, tick, (int)kind % 2, (int)kind / 2, 1, 1);
    }
}

void carom_sheet_form_start(CaromSheetForm *self, const Exporter *exporter)
{
    self->exporter = exporter;
    gtk_button_set_label(self->add_shown, carom_document_get_problem(exporter->document) != NULL
                                              ? _("_Add This Problem")
                                              : _("_Add This Collision"));
    gtk_widget_set_visible(GTK_WIDGET(self->add_shown),
                           carom_player_get_state(exporter->player)->trials == NULL);
    g_signal_connect_object(exporter->sheet, "opened", G_CALLBACK(take_opened), self,
                            G_CONNECT_SWAPPED);
    show_sheet(self, G_MAXUINT);
}
