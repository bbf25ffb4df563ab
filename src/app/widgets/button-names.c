#include "app/widgets/button-names.h"

#include "app/widgets/widgets.h"

static void replace_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    widgets_name(widget, name);
}

static bool labels_a_misnamed_parent(GtkWidget *label)
{
    GtkWidget *parent = gtk_widget_get_parent(label);
    if (GTK_IS_BUTTON(parent) || GTK_IS_CHECK_BUTTON(parent)) {
        return gtk_label_get_use_underline(GTK_LABEL(label));
    }
    return g_str_equal(G_OBJECT_TYPE_NAME(parent), "GtkModelButton") &&
           g_str_equal(gtk_widget_get_css_name(label), "label");
}

static gboolean note_map(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                         const GValue *arguments, gpointer data G_GNUC_UNUSED)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    if (GTK_IS_LABEL(widget) && labels_a_misnamed_parent(widget)) {
        replace_name(gtk_widget_get_parent(widget), gtk_label_get_text(GTK_LABEL(widget)));
    }
    return TRUE;
}

void button_names_install(void)
{
    g_autoptr(GTypeClass) class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(class)), 0, note_map, NULL,
                               NULL);
}
