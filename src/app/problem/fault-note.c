#include "app/problem/fault-note.h"

#include "app/widgets/widgets.h"

enum { PAUSE = 600 }; /* milliseconds */
enum { MOST_CHARACTERS = 56 };

struct _CaromFaultNote {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkWidget *field; /* held weakly; or NULL */
    guint pause_source;
};

G_DEFINE_FINAL_TYPE(CaromFaultNote, carom_fault_note, ADW_TYPE_BIN)

static graphene_rect_t get_bounds(GtkWidget *widget, GtkWidget *overlay)
{
    graphene_rect_t bounds;
    return widget != NULL && gtk_widget_compute_bounds(widget, overlay, &bounds)
               ? bounds
               : GRAPHENE_RECT_INIT(0, 0, 0, 0);
}

/* Over the field instead, where it would hide the one that is being typed in. */
static gboolean place(CaromFaultNote *self, GtkWidget *note, GdkRectangle *box, GtkWidget *overlay)
{
    const int room = gtk_widget_get_width(overlay);
    const graphene_rect_t field = get_bounds(self->field, overlay);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(overlay));
    const graphene_rect_t typed = get_bounds(GTK_IS_EDITABLE(focus) ? focus : NULL, overlay);
    const Vec2 size = widgets_measure_least(note, MIN(widgets_measure_width(note), room));
    box->width = MAX((int)size.x, MIN(widgets_measure_width(note), room));
    box->height = (int)size.y;
    box->x = MAX(0, MIN((int)field.origin.x, room - box->width));
    box->y = (int)(field.origin.y + field.size.height);
    if (graphene_rect_intersection(&GRAPHENE_RECT_INIT(box->x, box->y, box->width, box->height),
                                   &typed, NULL)) {
        box->y = MAX(0, (int)field.origin.y - box->height);
    }
    return TRUE;
}

static gboolean appear(gpointer note)
{
    CAROM_FAULT_NOTE(note)->pause_source = 0;
    gtk_widget_set_visible(note, CAROM_FAULT_NOTE(note)->field != NULL);
    return G_SOURCE_REMOVE;
}

void carom_fault_note_follow(CaromFaultNote *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
}

void carom_fault_note_show(CaromFaultNote *self, GtkWidget *field, const char *fault)
{
    if (field != NULL && field == self->field &&
        g_str_equal(fault, gtk_label_get_text(self->label))) {
        carom_fault_note_follow(self);
        return;
    }
    g_set_weak_pointer(&self->field, field);
    g_clear_handle_id(&self->pause_source, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    if (field != NULL) {
        gtk_label_set_text(self->label, fault);
        self->pause_source = g_timeout_add(PAUSE, appear, self);
    }
}

static void dispose(GObject *object)
{
    CaromFaultNote *self = CAROM_FAULT_NOTE(object);
    g_clear_weak_pointer(&self->field);
    g_clear_handle_id(&self->pause_source, g_source_remove);
    G_OBJECT_CLASS(carom_fault_note_parent_class)->dispose(object);
}

static void carom_fault_note_class_init(CaromFaultNoteClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void carom_fault_note_init(CaromFaultNote *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "max-width-chars", MOST_CHARACTERS, "xalign", 0.0F, NULL);
    g_object_set(self, "child", self->label, "visible", FALSE, "can-target", FALSE, "css-classes",
                 (const char *[]){"fault-note", "scaled", NULL}, NULL);
}

CaromFaultNote *carom_fault_note_new(GtkOverlay *overlay)
{
    CaromFaultNote *self = g_object_new(carom_fault_note_get_type(), NULL);
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self));
    g_signal_connect_object(overlay, "get-child-position", G_CALLBACK(place), self,
                            G_CONNECT_SWAPPED);
    return self;
}
