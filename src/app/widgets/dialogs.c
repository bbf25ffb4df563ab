#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>

void dialogs_alert(GtkWindow *parent, const char *heading, const char *cause)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, cause);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

GObject *dialogs_ask(GtkWindow *parent, Question question)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question.heading, question.body));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    if (question.lossy.label != NULL) {
        adw_message_dialog_add_response(dialog, "lossy", question.lossy.label);
        adw_message_dialog_set_response_appearance(dialog, "lossy", ADW_RESPONSE_DESTRUCTIVE);
        g_signal_connect_swapped(dialog, "response::lossy", question.lossy.callback, question.data);
    }
    adw_message_dialog_add_response(dialog, "usual", question.usual.label);
    adw_message_dialog_set_response_appearance(dialog, "usual", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "usual");
    g_signal_connect_swapped(dialog, "response::usual", question.usual.callback, question.data);
    gtk_window_present(GTK_WINDOW(dialog));
    return G_OBJECT(dialog);
}
