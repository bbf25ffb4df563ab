#include "app/window/shortcuts.h"

#include "app/widgets/widgets.h"
#include "app/window/keys.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromShortcuts, carom_shortcuts, CAROM, SHORTCUTS, AdwWindow)

struct _CaromShortcuts {
    AdwWindow parent_instance;
    GtkFlowBox *columns;
};

G_DEFINE_FINAL_TYPE(CaromShortcuts, carom_shortcuts, ADW_TYPE_WINDOW)

static GtkWidget *add_row(GtkWidget *column, const char *title, const char *classes)
{
    GtkWidget *row = widgets_add(column, widgets_box(GTK_ORIENTATION_HORIZONTAL, "row"));
    GtkWidget *label = widgets_label(g_dpgettext2(NULL, "shortcuts", title), classes);
    gtk_widget_set_hexpand(widgets_add(row, label), TRUE);
    return row;
}

static void add_key(GtkWidget *column, const Key *key)
{
    GtkWidget *row = add_row(column, key->title, NULL);
    g_auto(GStrv) caps = g_strsplit(g_dpgettext2(NULL, "shortcuts", key->caps), "|", -1);
    for (char **cap = caps; *cap != NULL; cap++) {
        gtk_widget_add_css_class(widgets_add(row, gtk_label_new(*cap)), "key");
    }
}

static void carom_shortcuts_class_init(CaromShortcutsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/window/shortcuts.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromShortcuts, columns);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_shortcuts_init(CaromShortcuts *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const KeyGroup *group = KEY_GROUPS; group->title != NULL; group++) {
        GtkWidget *column = gtk_flow_box_child_get_child(
            gtk_flow_box_get_child_at_index(self->columns, group->column));
        add_row(column, group->title, "heading");
        for (const Key *key = group->keys; key < group->keys + group->count; key++) {
            if (key->title != NULL) {
                add_key(column, key);
            }
        }
    }
}

void shortcuts_present(GtkWindow *parent)
{
    gtk_window_present(g_object_new(carom_shortcuts_get_type(), "transient-for", parent, NULL));
}
