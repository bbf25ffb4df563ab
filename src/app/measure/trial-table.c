#include "app/measure/trial-table.h"

#include "app/widgets/message.h"
#include "app/widgets/widgets.h"
#include "formula/digits/digits.h"
#include "measure/work/verdict.h"

#include <glib/gi18n.h>

/* The masses and then the velocities are for body 1 and body 2 in turn. */
enum {
    TRIAL_NAME_CELL,
    TRIAL_MASS_CELL,
    TRIAL_VELOCITY_CELL = 3,
    TRIAL_CHANGE_CELL = 7,
    TRIAL_CELLS
};

enum { LONGEST_TYPED = 80, NAME_WIDTH = 14, WIDEST_NUMBER = 16, NAME_LINES = 3 };

typedef struct {
    GtkWidget *cells[TRIAL_CELLS]; /* entries where `is_open`, and otherwise labels */
    unsigned open;                 /* a bit for each column */
} TrialRow;

struct _CaromTrialTable {
    GtkBox parent_instance;
    TrialEditor editor;
    GArray *rows;
    Measurements *before_typing; /* while a cell is being typed in; or NULL */
    GtkWidget *typed_in;
    GError *fault; /* in what has been typed so far */
    bool is_filling, is_editing;
    GtkSizeGroup *columns[TRIAL_CELLS];
    GtkListBox *list;
    CaromMessage *message;
};

G_DEFINE_FINAL_TYPE(CaromTrialTable, carom_trial_table, GTK_TYPE_BOX)

static const char *const CELL_NAMES[TRIAL_CELLS] = {
    N_("Name of the trial"),
    N_("Mass of body 1"),
    N_("Mass of body 2"),
    N_("Velocity of body 1 before"),
    N_("Velocity of body 2 before"),
    N_("Velocity of body 1 after"),
    N_("Velocity of body 2 after"),
    N_("Change of momentum"),
};

static unsigned get_body(int column)
{
    return (unsigned)(column + 1) % 2;
}

static bool is_about_wall(const Trial *trial, int column)
{
    return trial->wall && column != TRIAL_NAME_CELL &&
           (column == TRIAL_CHANGE_CELL || get_body(column) == 1);
}

static unsigned find_open_columns(const Trial *trial)
{
    unsigned open = 0;
    for (int column = 0;
         column < (trial_has_tracks(trial) ? TRIAL_VELOCITY_CELL : TRIAL_CHANGE_CELL); column++) {
        open |= (unsigned)!is_about_wall(trial, column) << column;
    }
    return open;
}

/* A field has the uncertainty too, so that it is there to be changed. */
static char *dup_text(const WorkedTrials *worked, guint index, int column, bool in_field)
{
    const Trial *trial = measurements_get_trial(worked->measurements, index);
    const TrialResult *result = &worked->results[index];
    if (column == TRIAL_NAME_CELL) {
        return g_strdup(trial->name);
    }
    if (is_about_wall(trial, column) || column == TRIAL_CHANGE_CELL) {
        return trial->wall || isnan(result->share.value) || result->same_way
                   ? g_strdup("–")
                   : verdict_dup_percent(result->share.value, worked->style);
    }
    const Estimate mass = trial->mass[get_body(column)];
    VectorEstimate value =
        column < TRIAL_VELOCITY_CELL
            ? (VectorEstimate){{mass.value, 0}, mass.error}
            : result->velocity[(column - TRIAL_VELOCITY_CELL) / 2][get_body(column)];
    const bool is_pair = column >= TRIAL_VELOCITY_CELL && result->in_plane;
    if (isnan(value.value.x)) {
        return g_strdup("");
    }
    if (column >= TRIAL_VELOCITY_CELL && trial_has_tracks(trial)) {
        return estimate_dup_vector_value_text(value, is_pair, worked->style);
    }
    Style whole = worked->style;
    whole.digits = TYPED_DIGITS;
    g_autofree char *number =
        estimate_dup_vector_value_text((VectorEstimate){value.value, 0}, is_pair, whole);
    g_autofree char *error = digits_to_text(value.error, whole);
    return g_strjoin("±", number, in_field && value.error > 0 ? error : NULL, NULL);
}

/* A mass also goes to the trials after this one that have none yet, as a file's runs do not. */
static bool take_mass(Measurements *measurements, guint index, unsigned body, const char *text,
                      GError **error)
{
    Estimate mass = NO_ESTIMATE;
    if (*text != '\0' &&
        !(estimate_parse(text, MEASURE_MASS, number_get_comma_rule(), &mass, error) &&
          trial_check_mass(mass, error))) {
        return false;
    }
    for (guint i = index; i < measurements->trials->len; i++) {
        Trial *trial = measurements_get_trial(measurements, i);
        trial->mass[body] = i == index || isnan(trial->mass[body].value) ? mass : trial->mass[body];
    }
    return true;
}

static bool take_text(Measurements *measurements, guint index, int column, const char *text,
                      GError **error)
{
    Trial *trial = measurements_get_trial(measurements, index);
    if (column == TRIAL_NAME_CELL) {
        if (*text != '\0') {
            g_free(trial->name);
            trial->name = g_strdup(text);
        }
        return true;
    }
    if (column < TRIAL_VELOCITY_CELL) {
        return take_mass(measurements, index, get_body(column), text, error);
    }
    VectorEstimate *velocity =
        &trial->velocity[(column - TRIAL_VELOCITY_CELL) / 2][get_body(column)];
    *velocity = NO_VECTOR_ESTIMATE;
    return *text == '\0' || estimate_parse_velocity(text, number_get_comma_rule(), velocity, error);
}

/* Every key is taken at once, so that saving never misses one. Text that is no number yet leaves
 * the cell as it was before the typing began. */
static void follow_typing(CaromTrialTable *self, GtkEditable *entry)
{
    if (self->is_filling) {
        return;
    }
    const WorkedTrials *worked = trial_editor_get_worked(&self->editor);
    if (self->before_typing == NULL) {
        self->before_typing = measurements_ref(worked->measurements);
    }
    self->typed_in = GTK_WIDGET(entry);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    g_autoptr(Measurements) copy = measurements_copy(self->before_typing);
    const int column = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(entry), "column"));
    g_clear_error(&self->fault);
    carom_message_show(self->message, NULL);
    const bool is_read = take_text(copy, worked->chosen, column, text, &self->fault);
    self->is_editing = true;
    carom_document_continue_edit(self->editor.document, is_read ? copy : self->before_typing);
    self->is_editing = false;
}

static void forget_typing(CaromTrialTable *self)
{
    g_clear_pointer(&self->before_typing, measurements_unref);
    g_clear_error(&self->fault);
    self->typed_in = NULL;
}

static void fill_row(CaromTrialTable *self, guint index)
{
    const TrialRow *row = &g_array_index(self->rows, TrialRow, index);
    self->is_filling = true;
    for (int column = 0; column < TRIAL_CELLS; column++) {
        GtkWidget *cell = row->cells[column];
        const bool is_open = row->open >> column & 1;
        g_autofree char *text =
            dup_text(trial_editor_get_worked(&self->editor), index, column, is_open);
        if (is_open && column != TRIAL_NAME_CELL) {
            const long length = g_utf8_strlen(text, -1) + 1;
            gtk_editable_set_max_width_chars(GTK_EDITABLE(cell), (int)MIN(length, WIDEST_NUMBER));
        }
        if (is_open || column == TRIAL_NAME_CELL) {
            gtk_widget_set_tooltip_text(cell, *text != '\0' ? text : NULL);
        }
        if (!is_open && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(cell)))) {
            gtk_label_set_text(GTK_LABEL(cell), text);
        } else if (is_open && cell != self->typed_in &&
                   !g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(cell)))) {
            gtk_editable_set_text(GTK_EDITABLE(cell), text);
        }
    }
    self->is_filling = false;
}

static void end_typing(CaromTrialTable *self)
{
    if (self->typed_in == NULL || self->is_filling) {
        return;
    }
    if (self->fault != NULL) {
        carom_message_show(self->message, self->fault->message);
    }
    forget_typing(self);
    carom_document_end_edit(self->editor.document);
    fill_row(self, trial_editor_get_worked(&self->editor)->chosen);
}

/* Enter goes on to the next field, filled or not, so that every trial is typed alike. */
static void confirm(CaromTrialTable *self, GtkEditable *entry)
{
    if (self->fault != NULL) {
        carom_message_show(self->message, self->fault->message);
        gtk_editable_select_region(entry, 0, -1);
        return;
    }
    end_typing(self);
    const TrialRow *row =
        &g_array_index(self->rows, TrialRow, trial_editor_get_worked(&self->editor)->chosen);
    const int column = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(entry), "column"));
    const int next = g_bit_nth_lsf(row->open, column);
    gtk_widget_grab_focus(row->cells[next >= 0 ? next : column]);
}

static GtkWidget *entry_new(CaromTrialTable *self, int column)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "xalign", column == TRIAL_NAME_CELL ? 0.0F : 1.0F,
                     "width-chars", 1, "max-width-chars", 1, "max-length", LONGEST_TYPED,
                     "enable-undo", FALSE, "placeholder-text", "?", NULL);
    widgets_name(entry, _(CELL_NAMES[column]));
    g_object_set_data(G_OBJECT(entry), "column", GINT_TO_POINTER(column));
    g_signal_connect_object(entry, "changed", G_CALLBACK(follow_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(confirm), self, G_CONNECT_SWAPPED);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(end_typing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

/* The runs of one file differ only at the end of their names, so that is never what is cut. */
static GtkWidget *label_new(int column)
{
    const bool is_name = column == TRIAL_NAME_CELL;
    return g_object_new(GTK_TYPE_LABEL, "xalign", is_name ? 0.0F : 1.0F, "justify",
                        is_name ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, "ellipsize",
                        is_name ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END, "wrap", TRUE,
                        "wrap-mode", is_name ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD, "lines",
                        is_name ? NAME_LINES : 2, "max-width-chars", 1, NULL);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *place G_GNUC_UNUSED)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A cell's width must not depend on its row's height, or taller rows would have other columns. */
static void measure_place(GtkWidget *place, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline G_GNUC_UNUSED,
                          int *natural_baseline G_GNUC_UNUSED)
{
    gtk_widget_measure(gtk_widget_get_first_child(place), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                       NULL, NULL);
}

static void allocate_place(GtkWidget *place, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(place), width, height, baseline, NULL);
}

/* A column is as wide as what is typed in it needs, and the names give way. */
static void attach(CaromTrialTable *self, GtkWidget *line, GtkWidget *cell, int column)
{
    GtkWidget *place =
        widgets_add(line, g_object_new(ADW_TYPE_BIN, "child", cell, "hexpand", TRUE, NULL));
    gtk_widget_set_layout_manager(
        place, gtk_custom_layout_new(get_request_mode, measure_place, allocate_place));
    gtk_size_group_add_widget(self->columns[column], place);
}

static void build_row(CaromTrialTable *self, guint index, unsigned open)
{
    TrialRow *row = &g_array_index(self->rows, TrialRow, index);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    row->open = open;
    for (int column = 0; column < TRIAL_CELLS; column++) {
        row->cells[column] = open >> column & 1 ? entry_new(self, column) : label_new(column);
        attach(self, line, row->cells[column], column);
    }
    gtk_list_box_row_set_child(gtk_list_box_get_row_at_index(self->list, (int)index), line);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromTrialTable *self = CAROM_TRIAL_TABLE(widget);
    const WorkedTrials *worked = carom_player_get_state(player)->trials;
    const guint count = worked->measurements->trials->len;
    self->is_filling = true;
    while (self->rows->len > count) {
        g_array_set_size(self->rows, self->rows->len - 1);
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(
                                            self->list, (int)self->rows->len)));
    }
    for (guint i = 0; i < count; i++) {
        const bool is_new = i == self->rows->len;
        if (is_new) {
            g_array_set_size(self->rows, i + 1);
            gtk_list_box_append(self->list, gtk_list_box_row_new());
        }
        const Trial *trial = measurements_get_trial(worked->measurements, i);
        const unsigned open = i == worked->chosen ? find_open_columns(trial) : 0;
        if (is_new || open != g_array_index(self->rows, TrialRow, i).open) {
            self->is_filling = true;
            forget_typing(self);
            build_row(self, i, open);
        }
        GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)i));
        widgets_name(row, trial->name);
        widgets_set_class(row, "chosen", i == worked->chosen);
        fill_row(self, i);
    }
    self->is_filling = false;
}

/* Undo, or a new file, ends the typing. */
static void follow_document(CaromTrialTable *self)
{
    if (!self->is_editing && self->typed_in != NULL) {
        forget_typing(self);
        refresh(GTK_WIDGET(self), self->editor.player);
    }
}

static void choose(CaromTrialTable *self, GtkListBoxRow *row)
{
    end_typing(self);
    carom_message_show(self->message, NULL);
    trial_editor_choose(&self->editor, (guint)gtk_list_box_row_get_index(row));
}

void carom_trial_table_focus_mass(CaromTrialTable *self)
{
    const WorkedTrials *worked = trial_editor_get_worked(&self->editor);
    const TrialRow *row = &g_array_index(self->rows, TrialRow, worked->chosen);
    gtk_widget_grab_focus(row->cells[TRIAL_MASS_CELL]);
}

/* Each has the symbol that the working gives it. */
static GtkWidget *headings_new(CaromTrialTable *self)
{
    static const char *const SYMBOLS[TRIAL_CELLS] = {"",   "m₁",  "m₂",  "v₁",
                                                     "v₂", "v₁′", "v₂′", "Δp"};
    const char *const words[] = {"", _("mass, kg"), _("before, m/s"), _("after, m/s"),
                                 C_("of momentum", "change")};
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(line, "headings");
    for (int column = 0; column < TRIAL_CELLS; column++) {
        g_autofree char *markup =
            g_markup_printf_escaped("%s\n<span size='larger' weight='bold'>%s</span>",
                                    words[(column + 1) / 2], SYMBOLS[column]);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 1.0F,
                         "justify", GTK_JUSTIFY_RIGHT, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        if (column == TRIAL_NAME_CELL) {
            gtk_label_set_width_chars(GTK_LABEL(label), NAME_WIDTH);
        }
        self->columns[column] = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
        attach(self, line, label, column);
        g_object_unref(self->columns[column]); /* which its heading keeps */
    }
    return line;
}

static void dispose(GObject *object)
{
    CaromTrialTable *self = CAROM_TRIAL_TABLE(object);
    self->is_filling = true;
    forget_typing(self);
    g_clear_pointer(&self->rows, g_array_unref);
    G_OBJECT_CLASS(carom_trial_table_parent_class)->dispose(object);
}

static void carom_trial_table_class_init(CaromTrialTableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void carom_trial_table_init(CaromTrialTable *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->rows = g_array_new(FALSE, TRUE, sizeof(TrialRow));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    widgets_name(GTK_WIDGET(self->list), _("Trials"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    widgets_add(widget, headings_new(self));
    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(widgets_add(widget, widgets_scroller()));
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(self->list));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_scrolled_window_get_child(scroller)), TRUE);
    self->message = CAROM_MESSAGE(widgets_add(widget, GTK_WIDGET(carom_message_new())));
    widgets_keep_left_to_right(widget);
}

GtkWidget *carom_trial_table_new(TrialEditor editor)
{
    CaromTrialTable *self = g_object_new(carom_trial_table_get_type(), NULL);
    self->editor = editor;
    widgets_follow(GTK_WIDGET(self), editor.player, refresh);
    g_signal_connect_object(editor.document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
