/* Works the keys of every view but Set Up, which go to the focused control only if it has its own
 * use for them, and keeps the focus where keys are heard. */
#include "app/window/window-private.h"

#include "app/window/keys.h"

/* The window's style class while the focus is where Tab took it, not where a click left it. */
#define FOCUS_BY_KEY "focus-by-key"

static bool yields(GtkWindow *window, KeyRule rule)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus == NULL || !gtk_widget_get_mapped(focus)) {
        return false;
    }
    const bool is_button = GTK_IS_BUTTON(focus) || GTK_IS_CHECK_BUTTON(focus) ||
                           GTK_IS_SWITCH(focus) || GTK_IS_EXPANDER(focus);
    const bool is_timeline = gtk_widget_is_ancestor(focus, CAROM_WINDOW(window)->transport);
    const bool by_key = gtk_widget_has_css_class(GTK_WIDGET(window), FOCUS_BY_KEY);
    return gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL ||
           (rule & KEY_YIELDS_TO_TEXT && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))) ||
           (rule & KEY_YIELDS_TO_SLIDER && GTK_IS_RANGE(focus) && (by_key || !is_timeline)) ||
           (rule & KEY_YIELDS_TO_BUTTON && is_button && by_key);
}

static gboolean press(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, gpointer data)
{
    const Key *key = data;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(key->action, &name, &target, NULL);
    const bool presenting = CAROM_WINDOW(window)->presenter.is_on;
    if (key->rule & (presenting ? KEY_NOT_IN_PRESENT : KEY_ONLY_IN_PRESENT) ||
        (window_is_in(CAROM_WINDOW(window), "setup") && !(key->rule & KEY_IN_SET_UP_TOO)) ||
        yields(GTK_WINDOW(window), key->rule)) {
        return FALSE;
    }
    return gtk_widget_activate_action_variant(window, name, target);
}

static void note_key_move(CaromWindow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), FOCUS_BY_KEY);
}

/* A menu leaves the focus on its button, where Space would open it again instead of playing. */
static void note_click(CaromWindow *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), FOCUS_BY_KEY);
}

static gboolean recover_focus(gpointer window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus != NULL && !gtk_widget_get_mapped(focus)) {
        GtkWidget *field = g_object_get_data(window, "field-in-use");
        gtk_window_set_focus(window, field != NULL && gtk_widget_get_mapped(field) ? field
                                     : window_is_in(window, "setup")
                                         ? NULL
                                         : GTK_WIDGET(window_get_scene_view(window)));
    }
    return G_SOURCE_REMOVE;
}

static void recover_focus_soon(CaromWindow *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, recover_focus, g_object_ref(self), g_object_unref);
}

/* GTK leaves the focus in a submenu that has closed, or puts it back there, and every key is then
 * lost. A field that the menu has just opened gets it again. */
static void watch_menu(CaromWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (menu != NULL && !gtk_widget_get_visible(menu)) {
        recover_focus_soon(self);
        return;
    }
    g_object_set_data_full(G_OBJECT(self), "field-in-use",
                           GTK_IS_TEXT(focus) ? g_object_ref(focus) : NULL, g_object_unref);
    if (menu != NULL) {
        g_signal_handlers_disconnect_by_func(menu, recover_focus_soon, self);
        g_signal_connect_object(menu, "closed", G_CALLBACK(recover_focus_soon), self,
                                G_CONNECT_SWAPPED);
    }
}

/* A new page takes away the line that had the focus, and keys would be lost until the next frame.
 */
static void watch_page(CaromWindow *self)
{
    if (!window_is_in(self, "setup")) {
        recover_focus(self);
    }
}

void window_add_keys(CaromWindow *self)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
    for (const KeyGroup *group = KEY_GROUPS; group->title != NULL; group++) {
        for (const Key *key = group->keys; key < group->keys + group->count; key++) {
            if (key->trigger != NULL && !(key->rule & KEY_ACCELERATOR)) {
                gtk_shortcut_controller_add_shortcut(
                    GTK_SHORTCUT_CONTROLLER(shortcuts),
                    gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key->trigger),
                                     gtk_callback_action_new(press, (gpointer)key, NULL)));
            }
        }
    }
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(note_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(watch_menu), NULL);
    window_follow_players(self, G_CALLBACK(watch_page), G_CONNECT_AFTER);
    g_signal_connect(self, "move-focus", G_CALLBACK(note_key_move), NULL);
}
