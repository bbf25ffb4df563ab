/* Preloaded into a sanitized program, so that a test can end it at any moment, even with a dialog
 * open, and still hear of the memory that it has lost. */

#include <glib-object.h>
#include <glib-unix.h>
#include <sanitizer/lsan_interface.h>
#include <unistd.h>

/* GTK's own dialogs leak, and a stack cannot tell their memory from Carom's at a bearable cost. */
int __lsan_is_turned_off(void)
{
    return g_type_class_peek(g_type_from_name("GtkFileChooserWidget")) != NULL ||
           g_type_class_peek(g_type_from_name("GtkPrintUnixDialog")) != NULL;
}

static gboolean check_and_exit(gpointer data G_GNUC_UNUSED)
{
    __lsan_do_leak_check();
    _exit(0);
}

__attribute__((constructor)) static void watch_for_signal(void)
{
    /* Other programs that this one starts have no sanitizer. */
    g_unsetenv("LD_PRELOAD");
    g_unix_signal_add(SIGUSR1, check_and_exit, NULL);
}
