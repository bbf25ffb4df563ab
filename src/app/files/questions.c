#include "app/files/questions.h"

#include <glib/gi18n.h>

#define EXTENSION ".carom"

typedef struct {
    CaromWindow *window;
    GFile *file;
    FileChosen chosen;
} Question;

static void question_free(void *data, GClosure *closure G_GNUC_UNUSED)
{
    Question *question = data;
    g_clear_object(&question->file);
    g_free(question);
}

static void connect_question(void *dialog, const char *signal, GCallback callback,
                             Question question)
{
    g_signal_connect_data(dialog, signal, callback, g_memdup2(&question, sizeof question),
                          question_free, G_CONNECT_DEFAULT);
}

/* With only the response "cancel" so far. */
static AdwMessageDialog *new_dialog(CaromWindow *window, const char *heading, const char *body)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
    adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    return dialog;
}

static void present_with_default(AdwMessageDialog *dialog, const char *label)
{
    adw_message_dialog_add_response(dialog, "yes", label);
    adw_message_dialog_set_response_appearance(dialog, "yes", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "yes");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void confirm_file(AdwMessageDialog *dialog G_GNUC_UNUSED, const char *response G_GNUC_UNUSED,
                         const Question *question)
{
    question->chosen(question->window, question->file);
}

static void ask_about_file(Question question, const char *heading, const char *body,
                           const char *yes)
{
    AdwMessageDialog *dialog = new_dialog(question.window, heading, body);
    g_object_ref(question.file);
    connect_question(dialog, "response::yes", G_CALLBACK(confirm_file), question);
    present_with_default(dialog, yes);
}

void ask_to_move_apart(CaromWindow *window, GFile *file, const char *cause, FileChosen move)
{
    /* Translators: %s is a sentence such as "Ball 1 and ball 2 overlap by 0.1 m." */
    g_autofree char *body =
        g_strdup_printf(_("%s Carom can move the balls until they fit. The file changes only if "
                          "you save it."),
                        cause);
    ask_about_file((Question){window, file, move}, _("The Balls Do Not Fit"), body,
                   _("_Move Apart"));
}

/* A choice between a safe way on, which is the default, and one that loses something. */
static void present_dilemma(AdwMessageDialog *dialog, CaromWindow *window, const char *safe_label,
                            Answered safe, const char *lossy_label, Answered lossy)
{
    adw_message_dialog_add_response(dialog, "lose", lossy_label);
    adw_message_dialog_set_response_appearance(dialog, "lose", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response::lose", G_CALLBACK(lossy), window);
    g_signal_connect_swapped(dialog, "response::yes", G_CALLBACK(safe), window);
    present_with_default(dialog, safe_label);
}

void ask_about_changes(CaromWindow *window, Answered save, Answered discard)
{
    g_autofree char *title = carom_document_dup_title(carom_window_get_document(window));
    g_autofree char *excerpt = input_dup_excerpt(title);
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), excerpt);
    present_dilemma(new_dialog(window, _("Save Changes?"), body), window, _("_Save"), save,
                    _("_Discard"), discard);
}

void ask_about_outdated(CaromWindow *window, Answered save_as, Answered replace)
{
    g_autofree char *name =
        g_file_get_parse_name(carom_document_get_file(carom_window_get_document(window)));
    g_autofree char *body = g_strdup_printf(
        _("“%s” has been changed outside this window. Replacing it loses those changes."), name);
    present_dilemma(new_dialog(window, _("The File Has Changed"), body), window, _("Save _As…"),
                    save_as, _("_Replace"), replace);
}

/* The chooser asked about replacing only the name as it was typed. */
static void add_extension(const Question *question, const char *address)
{
    g_autofree char *longer = g_strconcat(address, EXTENSION, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(longer);
    if (!g_file_query_exists(file, NULL)) {
        question->chosen(question->window, file);
        return;
    }
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *body = g_strdup_printf(_("“%s” already exists."), name);
    ask_about_file((Question){question->window, file, question->chosen}, _("Replace the File?"),
                   body, _("_Replace"));
}

static void finish_choosing(GtkFileChooser *chooser, int response, const Question *question)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file != NULL) {
        g_autofree char *address = g_file_get_uri(file);
        if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE &&
            !g_str_has_suffix(address, EXTENSION)) {
            add_extension(question, address);
        } else {
            question->chosen(question->window, file);
        }
    }
    g_object_unref(chooser);
}

static GtkFileChooser *new_chooser(CaromWindow *window, const char *title,
                                   GtkFileChooserAction action, FileChosen chosen)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(title, GTK_WINDOW(window), action, NULL, NULL));
    const char *const filters[][2] = {{_("Carom scenes"), "*" EXTENSION}, {_("All files"), "*"}};
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, filters[i][0]);
        gtk_file_filter_add_pattern(filter, filters[i][1]);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    connect_question(chooser, "response", G_CALLBACK(finish_choosing),
                     (Question){window, NULL, chosen});
    return chooser;
}

void ask_file_to_open(CaromWindow *window, FileChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser(window, _("Open Scene"), GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ask_file_to_save(CaromWindow *window, GFile *file, const char *title, FileChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser(window, _("Save Scene"), GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    if (file != NULL) {
        gtk_file_chooser_set_file(chooser, file, NULL);
    } else {
        g_autofree char *excerpt = input_dup_excerpt(title);
        g_autofree char *name = g_strconcat(g_strdelimit(excerpt, "/", '-'), EXTENSION, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
