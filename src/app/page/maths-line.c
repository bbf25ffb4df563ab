#include "app/page/maths-line.h"

#include "app/page/pointing.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "draw/typeset/typeset.h"

#include <glib/gi18n.h>

/* The highlight and the italics reach a little beyond the line's box. */
enum { OVERHANG = 6 };

G_DECLARE_FINAL_TYPE(CaromMathsLine, carom_maths_line, CAROM, MATHS_LINE, GtkWidget)

struct _CaromMathsLine {
    GtkWidget parent_instance;
    CaromPlayer *player;
    size_t side;
    Maths *maths;
    QuantityId subject;
    double column;
    Typeset *typeset; /* for the allocated width */
    GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE(CaromMathsLine, carom_maths_line, GTK_TYPE_WIDGET)

static double get_size(void)
{
    return carom_theme_get_appearance(NULL).text_size * MATHS_SCALE;
}

static double find_column(const GPtrArray *lines)
{
    const double size = get_size();
    double column = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        g_autoptr(Typeset) typeset = typeset_new(line->maths, size, INFINITY, 0);
        const double lead = typeset_get_extents(typeset).lead;
        /* One long left side must not push all the others across. */
        column = lead < 3.5 * size ? MAX(column, lead) : column;
    }
    return column;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget G_GNUC_UNUSED)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    CaromMathsLine *self = CAROM_MATHS_LINE(widget);
    const double size = get_size();
    const bool wraps = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
    g_autoptr(Typeset) typeset =
        typeset_new(self->maths, size, wraps ? (double)for_size : INFINITY, self->column);
    const TypesetExtents extents = typeset_get_extents(typeset);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *natural = (int)ceil(extents.width);
        *minimum = MIN(*natural, (int)(7 * size));
    } else {
        *minimum = *natural = (int)ceil(extents.height);
    }
    *minimum_baseline = *natural_baseline = -1;
}

static void size_allocate(GtkWidget *widget, int width, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED)
{
    CaromMathsLine *self = CAROM_MATHS_LINE(widget);
    g_clear_pointer(&self->typeset, typeset_free);
    self->typeset = typeset_new(self->maths, get_size(), width, self->column);
    if (self->menu != NULL) {
        gtk_popover_present(GTK_POPOVER(self->menu));
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CaromMathsLine *self = CAROM_MATHS_LINE(widget);
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, graphene_rect_inset(&bounds, -OVERHANG, -OVERHANG));
    typeset_draw(cr, self->typeset, vec2(0, 0), &appearance);
    cairo_destroy(cr);
}

static QuantityId find_quantity(GtkWidget *widget, Vec2 point)
{
    const Typeset *typeset = CAROM_MATHS_LINE(widget)->typeset;
    return typeset != NULL ? typeset_quantity_at(typeset, point) : NO_QUANTITY;
}

static void light_subject(CaromMathsLine *self)
{
    carom_player_highlight(self->player, self->subject);
}

static void put_out_light(CaromMathsLine *self)
{
    carom_player_highlight(self->player, NO_QUANTITY);
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    const Maths *maths = CAROM_MATHS_LINE(widget)->maths;
    g_autofree char *text =
        g_str_equal(action, "line.copy") ? maths_to_text(maths) : maths_to_latex(maths);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
}

static void open_menu(GtkWidget *widget)
{
    CaromMathsLine *self = CAROM_MATHS_LINE(widget);
    if (self->menu == NULL) {
        g_autoptr(GMenu) items = g_menu_new();
        g_menu_append(items, _("Copy This Formula"), "line.copy");
        g_menu_append(items, _("Copy This Formula as LaTeX"), "line.copy-latex");
        self->menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(items));
        gtk_widget_set_parent(self->menu, widget);
    }
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static gboolean open_menu_by_key(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                                 gpointer data G_GNUC_UNUSED)
{
    open_menu(widget);
    return TRUE;
}

static void dispose(GObject *object)
{
    CaromMathsLine *self = CAROM_MATHS_LINE(object);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_pointer(&self->typeset, typeset_free);
    g_clear_pointer(&self->maths, maths_free);
    g_clear_object(&self->player);
    G_OBJECT_CLASS(carom_maths_line_parent_class)->dispose(object);
}

static void carom_maths_line_class_init(CaromMathsLineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget_class, "maths");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_MATH);
    gtk_widget_class_install_action(widget_class, "line.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "line.copy-latex", NULL, copy);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "line.copy",
                                        NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, open_menu_by_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu_by_key, NULL);
}

static void carom_maths_line_init(CaromMathsLine *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(light_subject), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(put_out_light), self);
    gtk_widget_add_controller(widget, focus);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(open_menu), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

GtkWidget *carom_maths_line_new(CaromPlayer *player, size_t side, const Maths *maths,
                                QuantityId subject, double column)
{
    CaromMathsLine *self = g_object_new(carom_maths_line_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->player = g_object_ref(player);
    self->side = side;
    self->maths = maths_copy(maths);
    self->subject = subject;
    self->column = column;

    g_autofree char *spoken = maths_to_speech(maths);
    g_autofree char *written = maths_to_text(maths);
    widgets_name(widget, spoken);
    widgets_describe(widget, written);
    pointing_add(widget, player, find_quantity);
    widgets_redraw_on(widget, player, "highlighted");
    return widget;
}

double maths_lines_measure(const GPtrArray *lines, Abridgement form)
{
    const double column = find_column(lines);
    double width = 0;
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(Maths) row = line_dup_abridged(g_ptr_array_index(lines, i), form);
        g_autoptr(Typeset) typeset = typeset_new(row, get_size(), INFINITY, column);
        width = MAX(width, typeset_get_extents(typeset).width);
    }
    return width;
}

static GtkWidget *numbered_new(GtkWidget *line, int number)
{
    GtkWidget *row = widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    g_autofree char *text = g_strdup_printf("(%d)", number);
    gtk_widget_set_hexpand(widgets_add(row, line), TRUE);
    widgets_add(row, widgets_label(text, "number"));
    widgets_keep_left_to_right(row);
    return row;
}

void maths_lines_append(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                        Abridgement form)
{
    const double column = find_column(lines);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        g_autoptr(Maths) row = line_dup_abridged(line, form);
        GtkWidget *widget = carom_maths_line_new(player, side, row, line->subject, column);
        widgets_add(box, line->number > 0 ? numbered_new(widget, line->number) : widget);
    }
}
