#include "app/page/table-view.h"

#include "app/page/pointing.h"
#include "app/widgets/widgets.h"

/* In ems of the table's type. */
#define GUTTER 1.1
#define JOINED_GUTTER 0.4

enum { NAME_CHARS = 12 };

G_DECLARE_FINAL_TYPE(CaromTableView, carom_table_view, CAROM, TABLE_VIEW, GtkGrid)

typedef struct {
    GtkLabel *label;
    TableCell cell; /* without its texts */
} Shown;

struct _CaromTableView {
    GtkGrid parent_instance;
    CaromPlayer *player;
    size_t side;
    double em;
    GArray *shown;
};

G_DEFINE_FINAL_TYPE(CaromTableView, carom_table_view, GTK_TYPE_GRID)

static PangoAttribute *new_colour(PangoAttribute *(*make)(guint16, guint16, guint16), Colour colour)
{
    return make((guint16)(colour.red * G_MAXUINT16), (guint16)(colour.green * G_MAXUINT16),
                (guint16)(colour.blue * G_MAXUINT16));
}

static void paint(CaromTableView *self, const Shown *shown)
{
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    const TableCell *cell = &shown->cell;
    const bool lit = cell->marked || (cell->role == CELL_VALUE &&
                                      appearance_is_highlighted(&appearance, cell->quantity));
    const Colour ink = appearance_quantity_colour(&appearance, cell->quantity);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_size_new_absolute(pango_units_from_double(self->em)));
    pango_attr_list_insert(attributes,
                           new_colour(pango_attr_foreground_new,
                                      lit ? appearance_on_highlight(&appearance, ink) : ink));
    if (lit) {
        pango_attr_list_insert(
            attributes, new_colour(pango_attr_background_new, appearance.palette->highlight));
    }
    gtk_label_set_attributes(shown->label, attributes);
}

static void paint_all(CaromTableView *self)
{
    for (guint i = 0; i < self->shown->len; i++) {
        paint(self, &g_array_index(self->shown, Shown, i));
    }
}

static QuantityId find_quantity(GtkWidget *widget, Vec2 point)
{
    const CaromTableView *self = CAROM_TABLE_VIEW(widget);
    const GtkWidget *picked = gtk_widget_pick(widget, point.x, point.y, GTK_PICK_DEFAULT);
    for (guint i = 0; i < self->shown->len; i++) {
        const Shown *shown = &g_array_index(self->shown, Shown, i);
        if (GTK_WIDGET(shown->label) == picked && shown->cell.role == CELL_VALUE) {
            return shown->cell.quantity;
        }
    }
    return NO_QUANTITY;
}

static GtkWidget *cell_new(CaromTableView *self, const TableCell *cell)
{
    static const char *const CLASSES[] = {[CELL_NAME] = "name", [CELL_FAINT] = "dim-label"};
    GtkWidget *label = widgets_label(cell->text, CLASSES[cell->role]);
    const Shown shown = {GTK_LABEL(label),
                         {.role = cell->role, .quantity = cell->quantity, .marked = cell->marked}};
    g_array_append_val(self->shown, shown);
    paint(self, &shown);
    if (cell->hidden != NULL) { /* so that the table keeps its shape as it fills in */
        int width = 0;
        g_autoptr(PangoLayout) layout =
            gtk_widget_create_pango_layout(GTK_WIDGET(self), cell->hidden);
        pango_layout_set_attributes(layout, gtk_label_get_attributes(shown.label));
        pango_layout_get_pixel_size(layout, &width, NULL);
        gtk_widget_set_size_request(label, width, -1);
    }
    if (cell->quantity.ball > 0 && cell->role == CELL_NAME &&
        g_utf8_strlen(cell->text, -1) > NAME_CHARS) {
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", NAME_CHARS / 2,
                     "max-width-chars", NAME_CHARS, NULL);
    }
    if (cell->spoken == NULL) {
        return label;
    }
    /* Labels and boxes refuse the focus, whatever they are told. */
    GtkWidget *stop = g_object_new(GTK_TYPE_OVERLAY, "child", label, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_ROW_HEADER, NULL);
    widgets_name(stop, cell->text);
    widgets_describe(stop, cell->spoken);
    return stop;
}

static void attach_cell(CaromTableView *self, const TableCell *cell, int column, int row,
                        bool turned)
{
    GtkWidget *widget = cell_new(self, cell);
    const double gutter = column == 0 ? 0 : cell->joined ? JOINED_GUTTER : GUTTER;
    gtk_widget_set_margin_start(widget, (int)(gutter * self->em));
    gtk_widget_set_hexpand(widget, turned);
    if (GTK_IS_LABEL(widget) && !turned) {
        gtk_label_set_xalign(GTK_LABEL(widget), cell->align);
        gtk_label_set_justify(GTK_LABEL(widget),
                              cell->align == 1 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_CENTER);
    }
    gtk_grid_attach(GTK_GRID(self), widget, column, row, 1 + (int)cell->extra_columns, 1);
}

static void finalize(GObject *object)
{
    g_array_unref(CAROM_TABLE_VIEW(object)->shown);
    G_OBJECT_CLASS(carom_table_view_parent_class)->finalize(object);
}

static void carom_table_view_class_init(CaromTableViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void carom_table_view_init(CaromTableView *self)
{
    self->shown = g_array_new(FALSE, FALSE, sizeof(Shown));
    gtk_widget_add_css_class(GTK_WIDGET(self), "table");
}

GtkWidget *carom_table_view_new(CaromPlayer *player, size_t side, const PageTable *table,
                                double scale, bool turned)
{
    CaromTableView *self = g_object_new(carom_table_view_get_type(), NULL);
    const int columns = (int)table->columns;
    self->player = widgets_hold(self, player);
    self->side = side;
    self->em = scale * widgets_get_appearance(player, side).text_size;
    int rules = 0;
    for (int i = 0; i < (int)table->cells->len; i++) {
        const TableCell *cell = page_table_get_cell(table, i);
        const int column = i % columns, row = i / columns;
        if (cell->ruled && !turned) {
            gtk_grid_attach(GTK_GRID(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0,
                            row + rules++, columns, 1);
        }
        if (cell->text != NULL) {
            attach_cell(self, cell, turned ? row : column, turned ? column : row + rules, turned);
        }
    }
    if (table->note != NULL) {
        const TableCell note = {table->note, CELL_FAINT, .extra_columns = table->columns - 1};
        attach_cell(self, &note, 0, (int)table->cells->len / columns + rules, false);
    }
    /* Numbers and brackets keep their order in a right-to-left language. */
    widgets_keep_left_to_right(GTK_WIDGET(self));
    pointing_add(GTK_WIDGET(self), player, find_quantity);
    g_signal_connect_object(player, "highlighted", G_CALLBACK(paint_all), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
