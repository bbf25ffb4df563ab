/* Preloaded into a GTK program: prints the monotonic clock, in microseconds, once the display has
 * the first frame, and ends the program. */
#include <gtk/gtk.h>
#include <unistd.h>

static void report(GdkSurface *surface)
{
    gdk_display_sync(gdk_surface_get_display(surface));
    g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    _exit(0);
}

static gboolean await_paint(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                            const GValue *arguments, gpointer data G_GNUC_UNUSED)
{
    GdkSurface *surface = g_value_get_object(&arguments[0]);
    g_signal_connect_swapped(gdk_surface_get_frame_clock(surface), "after-paint",
                             G_CALLBACK(report), surface);
    return FALSE;
}

__attribute__((constructor)) static void await_render(void)
{
    g_unsetenv("LD_PRELOAD");
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("render", GDK_TYPE_SURFACE), 0, await_paint, NULL,
                               NULL);
}
