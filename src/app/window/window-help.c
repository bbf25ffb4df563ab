/* Help, the list of keys, and About. */
#include "app/window/window-private.h"

#include "app/window/shortcuts.h"

#include <glib/gi18n.h>

static void show_help(CaromWindow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/carom/Carom/ui/window/help.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    gtk_window_set_transient_for(window, GTK_WINDOW(self));
    gtk_window_set_destroy_with_parent(window, TRUE);
    gtk_window_present(window);
}

static void show_about(CaromWindow *self)
{
    adw_show_about_window(GTK_WINDOW(self), "application-name", _("Carom"), "application-icon",
                          APP_ID, "version", VERSION, "developer-name", _("The Carom contributors"),
                          "license-type", GTK_LICENSE_MIT_X11, "comments",
                          _("Carom stops at each collision and works it out step by step, with the "
                            "scene’s own numbers."),
                          /* Translators: say here who, or what, made the translation. */
                          "translator-credits", _("translator-credits"), NULL);
}

void window_add_help(CaromWindow *self)
{
    window_add_action(self, "shortcuts", G_CALLBACK(shortcuts_present), self);
    window_add_action(self, "help", G_CALLBACK(show_help), self);
    window_add_action(self, "about", G_CALLBACK(show_about), self);
}
