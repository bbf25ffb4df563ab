#include "app/export/destination.h"

#include <glib/gi18n.h>

enum { MAX_NAME_LENGTH = 60 };

typedef struct {
    const char *ending;
    DestinationChosen chosen;
    gconstpointer data;
} Request;

/* A handout and its slides usually go to one place. */
static GFile *last_folder;

/* "Exercise 3.2" has no ending, whatever its dot suggests. */
static bool has_ending(const char *path)
{
    return g_regex_match_simple("\\.[a-z]{2,8}$", path, G_REGEX_CASELESS, 0);
}

static void refuse(GtkWindow *parent, const char *cause)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, _("Could Not Export"), cause);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void use_file(GtkWindow *parent, GFile *file, const Request *request)
{
    const char *path = g_file_peek_path(file);
    if (path == NULL) {
        refuse(parent, _("Choose a folder on this computer."));
        return;
    }
    g_clear_object(&last_folder);
    last_folder = g_file_get_parent(file);

    g_autofree char *name = g_filename_display_basename(path);
    if (has_ending(name)) {
        request->chosen(parent, path, request->data);
        return;
    }
    /* The chooser has asked about replacing only the name as it was typed. */
    g_autofree char *whole = g_strconcat(path, ".", request->ending, NULL);
    if (g_file_test(whole, G_FILE_TEST_EXISTS)) {
        g_autofree char *cause =
            g_strdup_printf(_("“%s.%s” already exists. To replace it, type its whole name."), name,
                            request->ending);
        refuse(parent, cause);
    } else {
        request->chosen(parent, whole, request->data);
    }
}

static void respond(GtkNativeDialog *chooser, int response, Request *request)
{
    GtkWindow *parent = gtk_native_dialog_get_transient_for(chooser);
    if (response == GTK_RESPONSE_ACCEPT && parent != NULL) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
        use_file(parent, file, request);
    }
    g_free(request);
    g_object_unref(chooser);
}

void destination_ask(GtkWindow *parent, const char *name, const char *ending,
                     DestinationChosen chosen, gconstpointer data)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Export"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    g_autofree char *stem =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_LENGTH));
    /* Windows forbids these, and exports travel on memory sticks. */
    g_autofree char *whole =
        g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|\n\r\t", '-'), ".", ending, NULL);
    if (last_folder != NULL) {
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), last_folder, NULL);
    }
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), whole);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);

    const Request request = {ending, chosen, data};
    g_signal_connect(chooser, "response", G_CALLBACK(respond), g_memdup2(&request, sizeof request));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
