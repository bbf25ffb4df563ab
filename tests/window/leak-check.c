/* Preloaded into a sanitized program, so that a test can end it at any moment, even with a dialog
 * open, and still hear of the memory that it has lost. */

#include <glib-object.h>
#include <glib-unix.h>
#include <sanitizer/lsan_interface.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

/* These parts of GTK 4.8 leak: two dialogs, taking a drop, and giving another program the
 * clipboard. A stack cannot tell their memory from Carom's at a bearable cost. */
static const char *const LEAKY_TYPES[] = {"GtkFileChooserWidget", "GtkPrintUnixDialog",
                                          "GdkX11Drop", "GdkX11SelectionOutputStream"};

int __lsan_is_turned_off(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LEAKY_TYPES); i++) {
        if (g_type_class_peek(g_type_from_name(LEAKY_TYPES[i])) != NULL) {
            return 1;
        }
    }
    return 0;
}

static bool started;

/* What GLib allocates as it is loaded is not Carom's. Among it is the table of quarks, which GLib
 * abandons on purpose once a run has needed more than 2,048 of them. */
void __sanitizer_malloc_hook(const volatile void *memory, size_t size);
void __sanitizer_malloc_hook(const volatile void *memory, size_t size G_GNUC_UNUSED)
{
    if (!started) {
        __lsan_ignore_object((const void *)(uintptr_t)memory);
    }
}

static gboolean check_and_exit(gpointer data G_GNUC_UNUSED)
{
    __lsan_do_leak_check();
    _exit(0);
}

__attribute__((constructor)) static void watch_for_signal(void)
{
    started = true;
    /* Other programs that this one starts have no sanitizer. */
    g_unsetenv("LD_PRELOAD");
    g_unix_signal_add(SIGUSR1, check_and_exit, NULL);
}
