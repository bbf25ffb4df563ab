#include "app/application.h"

#include "app/widgets/button-names.h"
#include "app/widgets/number-entry.h"
#include "app/window/keys.h"
#include "app/window/window.h"

#include <glib/gi18n.h>

enum { EXIT_BAD_USAGE = 2 };

static void start_up(GtkApplication *application)
{
    gtk_window_set_default_icon_name(APP_ID);
    button_names_install();
    /* Templates find these by name. */
    g_type_ensure(carom_message_get_type());
    g_type_ensure(carom_number_entry_get_type());
    keys_set_accelerators(application);
}

static int refuse(GApplicationCommandLine *command_line, const char *message, int status)
{
    g_application_command_line_printerr(command_line, "carom: %s\n", message);
    return status;
}

static int run(GtkApplication *application, GApplicationCommandLine *command_line)
{
    GVariantDict *options = g_application_command_line_get_options_dict(command_line);
    const char *id = NULL;
    g_autofree const char **paths = NULL;
    g_variant_dict_lookup(options, "lesson", "&s", &id);
    g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &paths);
    if (paths != NULL && (paths[1] != NULL || id != NULL)) {
        return refuse(command_line, _("Give one scene file, or one lesson."), EXIT_BAD_USAGE);
    }
    g_autoptr(GError) error = NULL;
    g_auto(Content) lesson = id != NULL ? content_load_lesson(id, &error) : (Content){0};
    if (error != NULL) {
        return refuse(command_line, error->message, EXIT_FAILURE);
    }

    CaromWindow *window = carom_window_new(application);
    Files *files = carom_window_get_files(window);
    files_take_last_problem(files);
    if (lesson.data != NULL) {
        files_open_content(files, lesson.kind, lesson.data, false);
    }
    gtk_window_present(GTK_WINDOW(window));
    if (paths != NULL) {
        g_autoptr(GFile) file =
            g_application_command_line_create_file_for_arg(command_line, paths[0]);
        files_open(files, file);
    }
    if (lesson.data != NULL || paths != NULL) {
        files_offer_recovery(files);
    } else {
        files_recover(files);
    }
    return EXIT_SUCCESS;
}

/* GTK parses its own theme as it starts, for a twentieth of the whole start, and libadwaita then
 * puts an empty one in its place. */
static void skip_default_theme(void)
{
    if (g_getenv("GTK_THEME") == NULL) {
        g_setenv("GTK_THEME", "Adwaita-empty", TRUE);
        gtk_init();
        gtk_settings_get_default();
        g_unsetenv("GTK_THEME");
    }
}

/* The version needs no display. */
static int take_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("carom %s\n", VERSION);
        return EXIT_SUCCESS;
    }
    skip_default_theme();
    return -1; /* carry on */
}

GApplication *application_new(void)
{
    static const GOptionEntry OPTIONS[] = {
        {"lesson", 0, 0, G_OPTION_ARG_STRING, NULL,
         N_("Open a lesson; “carom-cli lessons” lists them"), N_("ID")},
        {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_("[FILE]")},
        G_OPTION_ENTRY_NULL,
    };
    g_set_application_name(_("Carom"));
    GApplication *application = G_APPLICATION(
        adw_application_new(APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_NON_UNIQUE));
    g_application_add_main_option_entries(application, OPTIONS);
    g_application_set_option_context_summary(application,
                                             _("Carom shows why balls collide as they do."));
    g_signal_connect(application, "handle-local-options", G_CALLBACK(take_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    g_signal_connect(application, "command-line", G_CALLBACK(run), NULL);
    return application;
}
