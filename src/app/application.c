#include "app/application.h"

#include "app/document/document-actions.h"
#include "app/window.h"

#include <glib/gi18n.h>

static const struct {
    const char *action;
    const char *keys[3];
} ACCELERATORS[] = {
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.print", {"<Control>p"}},
    {"win.problem", {"<Control>b"}},
    {"win.view::setup", {"<Alt>1"}},
    {"win.view::explore", {"<Alt>2"}},
    {"window.close", {"<Control>q", "<Control>w"}},
};

static void start_up(GtkApplication *application)
{
    g_set_application_name(_("Carom"));
    gtk_window_set_default_icon_name(APP_ID);
    for (size_t i = 0; i < G_N_ELEMENTS(ACCELERATORS); i++) {
        gtk_application_set_accels_for_action(application, ACCELERATORS[i].action,
                                              ACCELERATORS[i].keys);
    }
}

static void activate(GtkApplication *application)
{
    CaromWindow *window = carom_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    document_actions_recover(window);
}

static void open_files(GtkApplication *application, GFile **files, int count G_GNUC_UNUSED)
{
    CaromWindow *window = carom_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    document_actions_open_file(window, files[0]);
}

GApplication *application_new(void)
{
    GApplication *application = G_APPLICATION(
        adw_application_new(APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE));
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(open_files), NULL);
    return application;
}
