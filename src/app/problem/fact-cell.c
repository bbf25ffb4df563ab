#include "app/problem/fact-cell.h"

#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "draw/typeset/one-line.h"
#include "draw/typeset/typeset.h"

#include <glib/gi18n.h>

#define READING_SCALE 1.15
#define SIDE_EMS 0.45 /* clear on each side of the reading */

struct _CaromFactCell {
    AdwBin parent_instance;
    QuantityId id;
    CellLook look;
    Maths *maths; /* or NULL */
    GtkWidget *entry, *reading;
    GtkEventControllerFocus *focus;
};

G_DEFINE_FINAL_TYPE(CaromFactCell, carom_fact_cell, ADW_TYPE_BIN)

static void untag(Maths *maths)
{
    if (maths != NULL) {
        maths->quantity = NO_QUANTITY;
        for (guint i = 0; i < maths_child_count(maths); i++) {
            untag(g_ptr_array_index(maths->children, i));
        }
    }
}

static void draw_reading(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer cell)
{
    const CaromFactCell *self = cell;
    Appearance appearance = carom_theme_get_appearance(NULL);
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    Palette palette = *appearance.palette;
    palette.ink = (Colour){ink.red, ink.green, ink.blue};
    appearance.palette = &palette;

    const double em = appearance.text_size;
    g_autoptr(Typeset) typeset = typeset_new(self->maths, READING_SCALE * em, INFINITY, 0);
    const TypesetExtents size = typeset_get_extents(typeset);
    const double scale =
        fmin(1, fmin(fmax(1, width - 2 * SIDE_EMS * em) / size.width, height / size.height));
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    typeset_draw(cr, typeset, vec2(-size.width / 2, -size.height / 2), &appearance);
}

/* The reading lies over the entry, and must not hide what is being typed. What is found stays,
 * since any typing takes it away. */
static void follow_focus(CaromFactCell *self)
{
    const bool shown =
        self->maths != NULL &&
        (self->look == LOOK_FOUND || !gtk_event_controller_focus_contains_focus(self->focus));
    gtk_widget_set_visible(self->reading, shown);
    widgets_set_class(self->entry, "covered", shown);
}

void carom_fact_cell_show(CaromFactCell *self, CellLook look, const Maths *maths, const char *fault)
{
    static const char *const CLASSES[] = {"blank", "given", "sought", "found", "assumed"};
    self->look = look;
    g_clear_pointer(&self->maths, maths_free);
    self->maths = maths_dup_on_one_line(maths);
    untag(self->maths);
    g_autofree char *text = maths != NULL ? g_strstrip(maths_to_text(maths)) : NULL;
    /* Translators: %s is a value that the problem leaves out, such as "0 m/s". */
    g_autofree char *assumed =
        look == LOOK_ASSUMED ? g_strdup_printf(_("%s, assumed"), text) : NULL;
    const char *note = fault != NULL ? fault : look == LOOK_FOUND ? text : assumed;
    widgets_describe(self->entry, note != NULL ? note : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), fault == NULL ? note : NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self),
                               (const char *[]){CLASSES[look], fault ? "refused" : NULL, NULL});
    gtk_widget_queue_draw(self->reading);
    follow_focus(self);
}

QuantityId carom_fact_cell_get_id(CaromFactCell *self)
{
    return self->id;
}

GtkEditable *carom_fact_cell_get_entry(CaromFactCell *self)
{
    return GTK_EDITABLE(self->entry);
}

static gboolean select_question(gpointer entry)
{
    if (g_str_equal(gtk_editable_get_text(entry), "?")) {
        gtk_editable_select_region(entry, 0, -1);
    }
    return G_SOURCE_REMOVE;
}

/* A lone question mark is typed over, wherever the click has left the cursor. */
static void select_question_soon(CaromFactCell *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, select_question, g_object_ref(self->entry), g_object_unref);
}

static void finalize(GObject *object)
{
    maths_free(CAROM_FACT_CELL(object)->maths);
    G_OBJECT_CLASS(carom_fact_cell_parent_class)->finalize(object);
}

static void carom_fact_cell_class_init(CaromFactCellClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "factcell");
}

static void carom_fact_cell_init(CaromFactCell *self)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "xalign", 0.5F, "width-chars", 4, "max-width-chars",
                               4, "max-length", MOST_TYPED_CHARACTERS, "enable-undo", FALSE, NULL);
    widgets_keep_left_to_right(self->entry);
    self->reading = g_object_new(GTK_TYPE_DRAWING_AREA, "can-target", FALSE, "visible", FALSE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->reading), draw_reading, self, NULL);
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->entry, NULL);
    gtk_overlay_add_overlay(overlay, self->reading);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));

    self->focus = GTK_EVENT_CONTROLLER_FOCUS(gtk_event_controller_focus_new());
    g_signal_connect_object(self->focus, "notify::contains-focus", G_CALLBACK(follow_focus), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->focus, "enter", G_CALLBACK(select_question_soon), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->entry, GTK_EVENT_CONTROLLER(self->focus));
}

CaromFactCell *carom_fact_cell_new(QuantityId id)
{
    CaromFactCell *self = g_object_new(carom_fact_cell_get_type(), NULL);
    self->id = id;
    gtk_entry_set_placeholder_text(
        GTK_ENTRY(self->entry), id.kind == QUANTITY_GRAVITY                    ? _("9.8 or g")
                                : id.kind == QUANTITY_VELOCITY && id.stage > 0 ? _("velocity after")
                                                                               : NULL);
    return self;
}
