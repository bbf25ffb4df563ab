#include "app/export/export-actions.h"

#include "app/export/clipboard.h"
#include "app/export/export-source.h"
#include "app/export/hand-out.h"
#include "app/export/lesson-export.h"
#include "app/widgets/actions.h"
#include "app/widgets/number-entry.h"

#include <glib/gi18n.h>

/* Stops the clock, and leaves Set Up if its edits are not played yet. With `needs_working`, goes on
 * to the next collision if none is on show. False, after telling the user, if it cannot. */
static bool prepare(const Exporter *exporter, bool needs_working)
{
    const PlayerState *at = carom_player_get_state(exporter->player);
    if (!number_entry_commit_focused(GTK_WIDGET(exporter->window))) {
        return false;
    }
    carom_player_pause(exporter->player);
    if (actions_is_set_to(exporter->window, "view", "setup") &&
        at->whole != carom_document_get_scene(exporter->document)) {
        gtk_widget_activate_action(GTK_WIDGET(exporter->window), "win.view", "s", "explore");
    }
    if (needs_working && at->runs[0]->working == NULL && state_has_clock(at)) {
        carom_player_next_collision(exporter->player);
        if (at->runs[0]->working == NULL) {
            carom_toasts_tell(exporter->toasts, _("There is no collision ahead. Go to one first."));
            return false;
        }
    }
    return true;
}

static void activate_copy(const Exporter *exporter, GVariant *target)
{
    const char *what = g_variant_get_string(target, NULL);
    if (!prepare(exporter, !g_str_equal(what, "figure"))) {
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkContentProvider) content = clipboard_provide(exporter->player, what, &error);
    if (content != NULL) {
        gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(exporter->window)), content);
    }
    carom_toasts_tell(exporter->toasts, error != NULL ? error->message : _("Copied"));
}

static void activate_print(const Exporter *exporter)
{
    if (prepare(exporter, !lesson_handout_covers(exporter->player))) {
        lesson_export_print(exporter);
    }
}

static void activate_hand_out(const Exporter *exporter)
{
    if (prepare(exporter, false)) {
        hand_out_present(exporter, false);
    }
}

static void show_sheet(const Exporter *exporter)
{
    hand_out_present(exporter, true);
}

void export_actions_add(Exporter *exporter)
{
    GtkWindow *window = exporter->window;
    actions_add(window, "hand-out", G_CALLBACK(activate_hand_out), exporter);
    actions_add_with_parameter(window, "copy", "s", G_CALLBACK(activate_copy), exporter);
    actions_add(window, "print", G_CALLBACK(activate_print), exporter);
    g_signal_connect_swapped(exporter->sheet, "opened", G_CALLBACK(show_sheet), exporter);
}
