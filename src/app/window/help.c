#include "app/window/help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromHelp, carom_help, CAROM, HELP, AdwPreferencesWindow)

struct _CaromHelp {
    AdwPreferencesWindow parent_instance;
};

G_DEFINE_FINAL_TYPE(CaromHelp, carom_help, ADW_TYPE_PREFERENCES_WINDOW)

static void carom_help_class_init(CaromHelpClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                "/org/carom/Carom/ui/window/help.ui");
}

static void carom_help_init(CaromHelp *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void help_present(GtkWindow *parent)
{
    gtk_window_present(g_object_new(carom_help_get_type(), "transient-for", parent, NULL));
}

void help_present_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", _("Carom"), "application-icon", APP_ID,
                          "version", VERSION, "developer-name", _("The Carom contributors"),
                          "license-type", GTK_LICENSE_MIT_X11, "comments",
                          _("Carom stops at each collision and works it out step by step, with the "
                            "scene’s own numbers."),
                          /* Translators: say here who, or what, made the translation. */
                          "translator-credits", _("translator-credits"), NULL);
}
