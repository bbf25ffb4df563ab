/* The keys of Explore and Compare. They work wherever the focus is, so that a clicker never stops
 * working, except where the focused control has its own use for that key. */
#include "app/window/window-private.h"

/* The window's style class while the focus is where Tab took it, not where a click left it. */
#define FOCUS_BY_KEY "focus-by-key"

typedef enum {
    YIELDS_TO_TEXT = 1 << 0,
    YIELDS_TO_SLIDER = 1 << 1, /* but not to the timeline, if a click left the focus there */
    YIELDS_TO_BUTTON = 1 << 2, /* one reached by keyboard */
    IN_SET_UP_TOO = 1 << 3,
} KeyRule;

typedef struct {
    const char *keys;
    const char *action;
    KeyRule rule;
} Key;

static const Key KEYS[] = {
    {"space", "play", YIELDS_TO_TEXT | YIELDS_TO_BUTTON | IN_SET_UP_TOO},
    {"Page_Down|KP_Page_Down", "page-down", 0},
    {"Page_Up|KP_Page_Up", "previous", 0},
    {"Right|KP_Right", "next", YIELDS_TO_TEXT | YIELDS_TO_SLIDER},
    {"Left|KP_Left", "previous", YIELDS_TO_TEXT | YIELDS_TO_SLIDER},
    {"<Control>Right", "next-collision", YIELDS_TO_TEXT},
    {"<Control>Left", "previous-collision", YIELDS_TO_TEXT},
    {"Home|KP_Home", "restart", YIELDS_TO_TEXT | YIELDS_TO_SLIDER},
    {"period", "nudge-on", YIELDS_TO_TEXT},
    {"comma", "nudge-back", YIELDS_TO_TEXT},
    {"v|<Shift>v", "method::vector", YIELDS_TO_TEXT},
    {"s|<Shift>s", "method::slope", YIELDS_TO_TEXT},
    {"b|<Shift>b", "method::both", YIELDS_TO_TEXT},
    {"p", "predict", YIELDS_TO_TEXT},
    {"w", "what-if", YIELDS_TO_TEXT},
    {"y", "why", YIELDS_TO_TEXT},
    {"n", "proof-numbers", YIELDS_TO_TEXT},
    {"plus|equal|KP_Add", "zoom-in", YIELDS_TO_TEXT},
    {"minus|KP_Subtract", "zoom-out", YIELDS_TO_TEXT},
    {"0|KP_0", "zoom-fit", YIELDS_TO_TEXT},
    {"<Shift>Left", "pan((60.0, 0.0))", YIELDS_TO_TEXT},
    {"<Shift>Right", "pan((-60.0, 0.0))", YIELDS_TO_TEXT},
    {"<Shift>Up", "pan((0.0, 60.0))", YIELDS_TO_TEXT},
    {"<Shift>Down", "pan((0.0, -60.0))", YIELDS_TO_TEXT},
    {"Escape", "leave", 0},
};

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
           (rule & YIELDS_TO_TEXT && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))) ||
           (rule & YIELDS_TO_SLIDER && GTK_IS_RANGE(focus) && (by_key || !is_timeline)) ||
           (rule & YIELDS_TO_BUTTON && is_button && by_key);
}

static gboolean press(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, gpointer data)
{
    const Key *key = data;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(key->action, &name, &target, NULL);
    if ((window_is_in(CAROM_WINDOW(window), "setup") && !(key->rule & IN_SET_UP_TOO)) ||
        yields(GTK_WINDOW(window), key->rule) ||
        !g_action_group_get_action_enabled(G_ACTION_GROUP(window), name)) {
        return FALSE;
    }
    g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
    return TRUE;
}

/* A menu leaves the focus on its button, where Space would open it again instead of playing. */
static void note_key_move(CaromWindow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), FOCUS_BY_KEY);
}

static void note_click(CaromWindow *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), FOCUS_BY_KEY);
}

static gboolean recover_focus(gpointer window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus != NULL && !gtk_widget_get_mapped(focus)) {
        gtk_window_set_focus(window, window_is_in(window, "setup")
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
 * lost. */
static void watch_menu(CaromWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (menu != NULL && !gtk_widget_get_visible(menu)) {
        recover_focus_soon(self);
    } else if (menu != NULL) {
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
    for (const Key *key = KEYS; key < KEYS + G_N_ELEMENTS(KEYS); key++) {
        GtkShortcut *shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key->keys),
                             gtk_callback_action_new(press, (gpointer)key, NULL));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcuts), shortcut);
    }
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(note_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(watch_menu), NULL);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(watch_page), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect(self, "move-focus", G_CALLBACK(note_key_move), NULL);
}
