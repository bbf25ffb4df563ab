#include "app/parts/menu-names.h"

#include "app/parts/widgets.h"

static gboolean name_item(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                          const GValue *arguments, gpointer data G_GNUC_UNUSED)
{
    GtkWidget *label = g_value_get_object(&arguments[0]);
    GtkWidget *item = gtk_widget_get_parent(label);
    if (GTK_IS_LABEL(label) && g_str_equal(G_OBJECT_TYPE_NAME(item), "GtkModelButton") &&
        g_str_equal(gtk_widget_get_css_name(label), "label")) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        widgets_name(item, gtk_label_get_text(GTK_LABEL(label)));
    }
    return TRUE;
}

void menu_names_install(void)
{
    g_autoptr(GTypeClass) class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(class)), 0, name_item, NULL,
                               NULL);
}
