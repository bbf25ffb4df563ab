/* Preloaded, so that tests can click what they find. Newer GTK places an accessible widget from its
 * parent's content, but adds that to where the parent's border is, and so loses all padding. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)
static GtkAccessibleInterface original;

static gboolean get_bounds(GtkAccessible *widget, int *x, int *y, int *width, int *height)
{
    if (!original.get_bounds(widget, x, y, width, height)) {
        return FALSE;
    }
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(widget));
    graphene_rect_t border;
    if (parent != NULL && gtk_widget_compute_bounds(parent, parent, &border)) {
        *x -= (int)border.origin.x;
        *y -= (int)border.origin.y;
    }
    return TRUE;
}

__attribute__((constructor)) static void replace_get_bounds(void)
{
    GtkAccessibleInterface *interface =
        g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
    original = *interface;
    interface->get_bounds = get_bounds;
    g_unsetenv("LD_PRELOAD");
}
#endif
