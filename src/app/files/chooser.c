#include "app/files/chooser.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define SCENE_EXTENSION "carom"

enum { LONGEST_STEM = 60 };

typedef struct {
    const char *extension; /* NULL when opening */
    bool exporting;
    FileChosen chosen;
    void *data;
    GFile *file; /* once it is chosen */
} Request;

/* A handout and its slides usually go to one place. */
static GFile *export_folder;

static void request_free(void *data, GObject *dialog G_GNUC_UNUSED)
{
    Request *request = data;
    g_clear_object(&request->file);
    g_free(request);
}

static void go_ahead(const Request *request)
{
    request->chosen(request->data, request->file);
}

/* An export may be given another format's extension, but "Exercise 3.2" has none. */
static bool has_extension(const Request *request, const char *address)
{
    return request->exporting ? g_regex_match_simple("\\.[a-z]{2,8}$", address, G_REGEX_CASELESS, 0)
                              : g_str_has_suffix(address, "." SCENE_EXTENSION);
}

/* The chooser has asked about replacing only the name as it was typed. */
static void add_extension(GtkWindow *parent, Request request, const char *address)
{
    g_autofree char *longer = g_strconcat(address, ".", request.extension, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(longer);
    if (!g_file_query_exists(file, NULL)) {
        request.chosen(request.data, file);
        return;
    }
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *body = g_strdup_printf(_("“%s” already exists."), name);
    request.file = g_object_ref(file);
    const Question question = {.heading = _("Replace the File?"),
                               .body = body,
                               .usual = {_("_Replace"), G_CALLBACK(go_ahead)},
                               .data = g_memdup2(&request, sizeof request)};
    g_object_weak_ref(dialogs_ask(parent, question), request_free, question.data);
}

static void respond(GtkNativeDialog *dialog, int response, Request *request)
{
    g_autoptr(GObject) chooser = G_OBJECT(dialog);
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);
    if (response == GTK_RESPONSE_ACCEPT && parent != NULL) {
        request->file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
    }
    if (request->file == NULL) {
        return;
    }
    if (request->exporting) {
        if (g_file_peek_path(request->file) == NULL) {
            dialogs_alert(parent, _("Could Not Export"), _("Choose a folder on this computer."));
            return;
        }
        g_clear_object(&export_folder);
        export_folder = g_file_get_parent(request->file);
    }
    g_autofree char *address = g_file_get_uri(request->file);
    if (request->extension == NULL || has_extension(request, address)) {
        go_ahead(request);
    } else {
        add_extension(parent, *request, address);
    }
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

/* It frees itself when it is answered. */
static GtkFileChooser *chooser_new(GtkWindow *parent, const char *heading, Request request)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        heading, parent,
        request.extension != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        request.exporting ? _("_Export") : NULL, NULL));
    if (!request.exporting) {
        add_filter(chooser, _("Carom scenes"), "*." SCENE_EXTENSION);
        add_filter(chooser, _("All files"), "*");
    }
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    Request *kept = g_memdup2(&request, sizeof request);
    g_object_weak_ref(G_OBJECT(chooser), request_free, kept);
    g_signal_connect(chooser, "response", G_CALLBACK(respond), kept);
    return chooser;
}

static void suggest_name(GtkFileChooser *chooser, const char *title, const char *extension)
{
    g_autofree char *stem = widgets_dup_start(title, LONGEST_STEM);
    /* Windows forbids these, and files travel on memory sticks. */
    g_autofree char *name =
        g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|\n\r\t", '-'), ".", extension, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
}

void chooser_open_scene(GtkWindow *parent, FileChosen chosen, void *data)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(
        chooser_new(parent, _("Open Scene"), (Request){.chosen = chosen, .data = data})));
}

void chooser_open_data(GtkWindow *parent, FileChosen chosen, void *data)
{
    static const char *const SUFFIXES[] = {"csv", "tsv", "txt", "dat"};
    GtkFileChooser *chooser =
        chooser_new(parent, _("Open Data"), (Request){.chosen = chosen, .data = data});
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Tables of readings"));
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        gtk_file_filter_add_suffix(filter, SUFFIXES[i]);
    }
    gtk_file_chooser_add_filter(chooser, filter);
    gtk_file_chooser_set_filter(chooser, filter);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void chooser_save(GtkWindow *parent, const char *heading, GFile *file, const char *title,
                  FileChosen chosen, void *data)
{
    GtkFileChooser *chooser =
        chooser_new(parent, heading, (Request){SCENE_EXTENSION, false, chosen, data, NULL});
    if (file != NULL) {
        gtk_file_chooser_set_file(chooser, file, NULL);
    } else {
        suggest_name(chooser, title, SCENE_EXTENSION);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void chooser_export(GtkWindow *parent, const char *title, const char *extension, FileChosen chosen,
                    void *data)
{
    GtkFileChooser *chooser =
        chooser_new(parent, _("Export"), (Request){extension, true, chosen, data, NULL});
    if (export_folder != NULL) {
        gtk_file_chooser_set_current_folder(chooser, export_folder, NULL);
    }
    suggest_name(chooser, title, extension);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
