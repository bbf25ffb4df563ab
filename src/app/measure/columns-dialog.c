#include "app/measure/columns-dialog.h"

#include "app/widgets/message.h"
#include "app/widgets/widgets.h"
#include "base/error.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { SHOWN_ROWS = 5, SHOWN_COLUMNS = 60 };

static const char *const USES[USE_COUNT] = {
    N_("Time"),           N_("Body 1: x or v"), N_("Body 1: y"),     N_("Body 2: x or v"),
    N_("Body 2: y"),      N_("Force"),          N_("Body 1: mass"),  N_("Body 2: mass"),
    N_("Body 1: before"), N_("Body 2: before"), N_("Body 1: after"), N_("Body 2: after"),
};

static const char *const UNITS[] = {"m", "cm", "mm"};

struct _CaromColumnsDialog {
    AdwWindow parent_instance;
    GtkDropDown *uses[SHOWN_COLUMNS]; /* NULL for a column with no numbers */
    ColumnChoice told;                /* what they were set to at first */
    GtkLabel *question;
    GtkGrid *grid;
    GtkDropDown *unit;
    GtkEditable *rate;
    AdwBin *message;
};

G_DEFINE_FINAL_TYPE(CaromColumnsDialog, carom_columns_dialog, ADW_TYPE_WINDOW)

static bool read_choice(CaromColumnsDialog *self, ColumnChoice *choice, GError **error)
{
    *choice = column_choice_new();
    for (int i = 0; i < SHOWN_COLUMNS; i++) {
        const guint item = self->uses[i] != NULL ? gtk_drop_down_get_selected(self->uses[i]) : 0;
        if (item > 0 && column_choice_has(choice, item - 1)) {
            return input_refuse(error, _("“%s” is chosen for two columns."), _(USES[item - 1]));
        }
        if (item > 0) {
            choice->column[item - 1] = i;
        }
    }
    choice->counts_frames =
        self->told.counts_frames && choice->column[USE_TIME] == self->told.column[USE_TIME];
    return column_choice_is_whole(choice) ||
           input_refuse(error, _("Choose each body’s position, or a force, or each body’s velocity "
                                 "before and after."));
}

static void answer(CaromColumnsDialog *self)
{
    g_autoptr(GError) error = NULL;
    ColumnChoice choice;
    ImportOptions options = DEFAULT_IMPORT;
    const char *rate = gtk_editable_get_text(self->rate);
    const guint unit = gtk_drop_down_get_selected(self->unit);
    if (!read_choice(self, &choice, &error) ||
        (unit > 0 && !import_parse_unit(UNITS[unit - 1], &options.unit, &error)) ||
        (*rate != '\0' &&
         !(number_parse(rate, MEASURE_PLAIN, number_get_comma_rule(), &options.rate, &error) &&
           import_check_rate(options.rate, &error)))) {
        carom_columns_dialog_refuse(self, error->message);
        return;
    }
    /* Left as they were told, the columns of the other runs are taken too. */
    const bool is_as_told = memcmp(choice.column, self->told.column, sizeof choice.column) == 0;
    options.choice = is_as_told ? NULL : &choice;
    g_signal_emit_by_name(self, "answered", &options);
}

void carom_columns_dialog_refuse(CaromColumnsDialog *self, const char *cause)
{
    carom_message_show(CAROM_MESSAGE(adw_bin_get_child(self->message)), cause);
}

static GtkDropDown *uses_new(const ColumnChoice *told, int column)
{
    GtkStringList *items = gtk_string_list_new((const char *[]){_("Not used"), NULL});
    guint selected = 0;
    for (ColumnUse use = 0; use < USE_COUNT; use++) {
        gtk_string_list_append(items, _(USES[use]));
        selected = told->column[use] == column ? use + 1 : selected;
    }
    GtkDropDown *list = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(items), NULL));
    gtk_drop_down_set_selected(list, selected);
    return list;
}

static void add_column(CaromColumnsDialog *self, const DataColumn *column, int index)
{
    g_autofree char *number = g_strdup_printf(_("Column %d"), index + 1);
    const char *name = *column->name != '\0' ? column->name : number;
    self->uses[index] = uses_new(&self->told, index);
    widgets_name(GTK_WIDGET(self->uses[index]), name);
    gtk_grid_attach(self->grid, GTK_WIDGET(self->uses[index]), index, 0, 1, 1);
    gtk_grid_attach(self->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 12, "css-classes",
                                 (const char *[]){"heading", NULL}, NULL),
                    index, 1, 1, 1);
    Style style = digits_local_style();
    style.digits = 6;
    for (int row = 0; row < SHOWN_ROWS; row++) {
        const double value = data_column_get(column, (size_t)row);
        g_autofree char *text = isnan(value) ? NULL : digits_to_text(value, style);
        gtk_grid_attach(self->grid, gtk_label_new(text), index, row + 2, 1, 1);
    }
}

static void carom_columns_dialog_class_init(CaromColumnsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("answered", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/measure/columns-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromColumnsDialog, question);
    gtk_widget_class_bind_template_child(widget_class, CaromColumnsDialog, grid);
    gtk_widget_class_bind_template_child(widget_class, CaromColumnsDialog, unit);
    gtk_widget_class_bind_template_child(widget_class, CaromColumnsDialog, rate);
    gtk_widget_class_bind_template_child(widget_class, CaromColumnsDialog, message);
    gtk_widget_class_bind_template_callback(widget_class, answer);
}

static void carom_columns_dialog_init(CaromColumnsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->message, GTK_WIDGET(carom_message_new()));
    g_autoptr(GtkStringList) units =
        gtk_string_list_new((const char *[]){_("As the file says"), NULL});
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        gtk_string_list_append(units, UNITS[i]);
    }
    gtk_drop_down_set_model(self->unit, G_LIST_MODEL(units));
    widgets_name(GTK_WIDGET(self->unit), _("Unit of the positions"));
}

GtkWidget *carom_columns_dialog_new(GtkWindow *parent, const DataTable *table, const char *question)
{
    CaromColumnsDialog *self =
        g_object_new(carom_columns_dialog_get_type(), "transient-for", parent, NULL);
    g_autoptr(GArray) runs = columns_recognize(table, false);
    self->told = runs->len > 0 ? g_array_index(runs, ColumnChoice, 0) : column_choice_new();
    gtk_label_set_text(self->question, question);
    for (guint i = 0; i < MIN(table->columns->len, SHOWN_COLUMNS); i++) {
        if (data_table_get_column(table, i)->numbers > 0) {
            add_column(self, data_table_get_column(table, i), (int)i);
        }
    }
    return GTK_WIDGET(self);
}
