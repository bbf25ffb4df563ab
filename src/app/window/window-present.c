/* Present: the whole screen, worked by a clicker or a finger. */
#include "app/window/window-private.h"

#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "app/window/present-bar.h"
#include "base/system.h"
#include "document/course.h"

#include <glib/gi18n.h>

/* How long the window manager may take over a second F5 that follows the first at once. */
enum { FULL_SCREEN_MILLISECONDS = 500 };

/* A press this soon after the balls stop was meant to hurry them, and not to turn the page. */
enum { ARRIVAL_MILLISECONDS = 400 };

#define TYPE_STEP 0.1
#define SMALLEST_TYPE 0.8
#define LARGEST_TYPE 2.0

static bool is_presenting(CaromWindow *self)
{
    return carom_player_get_state(self->player)->presenting;
}

static void start(CaromWindow *self)
{
    if (is_presenting(self)) {
        return;
    }
    if (window_is_in(self, "setup")) {
        if (!window_commit(self)) {
            return;
        }
        window_show_view(self, "explore");
    }
    self->presenter.has_bar = self->presenter.by_finger;
    carom_player_present(self->player, true);
    gtk_widget_grab_focus(GTK_WIDGET(window_get_scene_view(self)));
    carom_toasts_tell(self->toasts,
                      self->presenter.by_finger
                          ? _("Tap or swipe to go on. Tap a quantity to light it up.")
                          : _("Page Down goes on. Ctrl and + or − sizes the type. Escape leaves."));
}

static void toggle(CaromWindow *self)
{
    if (is_presenting(self)) {
        carom_player_present(self->player, false);
    } else {
        start(self);
    }
}

/* Escape backs out of one thing at a time. */
static void leave(CaromWindow *self)
{
    if (state_is_on_side_page(carom_player_get_state(self->player))) {
        carom_player_close_side_page(self->player);
    } else if (is_presenting(self)) {
        carom_player_present(self->player, false);
    }
}

static void replay(CaromWindow *self)
{
    if (!state_has_clock(carom_player_get_state(self->player))) {
        carom_player_watch(self->player);
    } else {
        carom_player_restart(self->player);
        carom_player_next(self->player);
    }
}

static gboolean end_arrival(gpointer window)
{
    CAROM_WINDOW(window)->presenter.arrival_source = 0;
    return G_SOURCE_REMOVE;
}

void window_note_arrival(CaromWindow *self)
{
    g_clear_handle_id(&self->presenter.arrival_source, g_source_remove);
    if (is_presenting(self)) {
        /* Presses that waited for a slow frame are heard before the time is up. */
        self->presenter.arrival_source = g_timeout_add_full(
            GDK_PRIORITY_EVENTS + 1, ARRIVAL_MILLISECONDS, end_arrival, self, NULL);
    }
}

static const char *const *find_lesson(CaromWindow *self)
{
    return course_find(carom_document_get_content(self->document));
}

bool window_is_at_lesson_end(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    if (at->mode != MODE_SOLUTION) {
        return at->mode == MODE_POINT && !state_has_next_part(at);
    }
    /* A teacher's own problem leads nowhere, and plays its motion again. */
    return at->step + 1 >= state_count_steps(at) && !state_has_next_answer(at) &&
           find_lesson(self) != NULL;
}

/* After the last of Carom's lessons, or a teacher's own, the gallery offers the rest. */
static void open_next_lesson(CaromWindow *self)
{
    const char *const *id = find_lesson(self);
    if (id != NULL && id[1] != NULL) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.open-lesson", "s", id[1]);
        self->presenter.came_from = id;
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.lessons", NULL);
    }
}

bool window_return_to_lesson(CaromWindow *self)
{
    const char *const *id = self->presenter.came_from;
    if (id == NULL || find_lesson(self) != id + 1) {
        return false;
    }
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-lesson", "s", *id);
    if (find_lesson(self) == id && carom_document_get_scene(self->document) != NULL) {
        carom_player_go_to_point(self->player);
    }
    return true;
}

static void resize_type(CaromWindow *self, double change)
{
    const double zoom = g_settings_get_double(settings_get(), "present-scale") + change;
    g_settings_set_double(settings_get(), "present-scale",
                          CLAMP(zoom, SMALLEST_TYPE, LARGEST_TYPE));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void enlarge_type(CaromWindow *self)
{
    resize_type(self, TYPE_STEP);
}

static void reduce_type(CaromWindow *self)
{
    resize_type(self, -TYPE_STEP);
}

static void set_blank(CaromWindow *self, bool blank)
{
    GtkWidget *window = GTK_WIDGET(self);
    self->presenter.is_blank = blank;
    widgets_set_class(window, "blank", blank);
    gtk_widget_set_opacity(self->content, !blank);
    gtk_widget_set_can_target(self->content, !blank);
    gtk_widget_set_cursor_from_name(window, blank ? "none" : NULL);
    window_start_clock(self);
}

static void blank(CaromWindow *self)
{
    set_blank(self, true);
}

static void follow(CaromWindow *self)
{
    Presenter *presenter = &self->presenter;
    GtkWindow *window = GTK_WINDOW(self);
    const bool presenting = is_presenting(self);
    actions_enable(self, "larger-type", presenting);
    actions_enable(self, "smaller-type", presenting);
    if (presenting && presenter->bar == NULL) {
        presenter->bar = widgets_add(self->content, carom_present_bar_new());
    }
    if (presenter->bar != NULL) {
        gtk_widget_set_visible(presenter->bar, presenting && presenter->has_bar);
        carom_present_bar_follow(CAROM_PRESENT_BAR(presenter->bar),
                                 carom_player_get_state(self->player));
    }
    if (presenting || presenter->is_on) {
        gtk_widget_queue_allocate(GTK_WIDGET(self)); /* which fits the type to the new page */
    }
    if (presenting && !presenter->is_on) {
        gtk_window_fullscreen(window);
        presenter->inhibition =
            gtk_application_inhibit(gtk_window_get_application(window), window,
                                    GTK_APPLICATION_INHIBIT_IDLE, _("A lesson is being presented"));
    } else if (!presenting && presenter->is_on) {
        gtk_window_unfullscreen(window);
        set_blank(self, false);
        if (presenter->inhibition != 0) {
            gtk_application_uninhibit(gtk_window_get_application(window), presenter->inhibition);
        }
    }
    if (presenting != presenter->is_on) {
        system_hold_screen_on(presenting);
    }
    presenter->is_on = presenting;
    if (presenter->told_of_end && !window_is_at_lesson_end(self)) {
        presenter->told_of_end = false;
        carom_toasts_withdraw(self->toasts);
    }
    const PlayerState *at = carom_player_get_state(self->player);
    const bool asks = at->mode == MODE_QUESTION || (at->mode == MODE_SOLUTION && at->step == 0);
    if (!presenting || !asks) {
        presenter->came_from = NULL;
    }
}

static gboolean end_unless_full_screen(gpointer window)
{
    CaromWindow *self = window;
    self->presenter.full_screen_source = 0;
    if (is_presenting(self) && !gtk_window_is_fullscreen(window)) {
        carom_player_present(self->player, false);
    }
    return G_SOURCE_REMOVE;
}

static void follow_window_manager(CaromWindow *self)
{
    g_clear_handle_id(&self->presenter.full_screen_source, g_source_remove);
    if (is_presenting(self) && !gtk_window_is_fullscreen(GTK_WINDOW(self))) {
        self->presenter.full_screen_source =
            g_timeout_add(FULL_SCREEN_MILLISECONDS, end_unless_full_screen, self);
    }
}

/* Sees every event first. The buttons take room from the type, so they wait for a finger. */
static gboolean watch_event(CaromWindow *self, GdkEvent *event)
{
    Presenter *presenter = &self->presenter;
    const GdkEventType type = gdk_event_get_event_type(event);
    const bool is_key = type == GDK_KEY_PRESS;
    const bool is_lift = type == GDK_TOUCH_END || type == GDK_BUTTON_RELEASE;
    if (presenter->is_blank) {
        /* Shift+F5 is two presses, and it is the second that must not act. */
        if (is_lift || (is_key && !gdk_key_event_is_modifier(event))) {
            set_blank(self, false);
        }
        return is_key;
    }
    presenter->by_finger = is_lift || (presenter->by_finger && !is_key);
    window_watch_finger(self, event);
    if (is_lift && !presenter->has_bar) {
        presenter->has_bar = true;
        follow(self);
    }
    return FALSE;
}

void window_add_presenting(CaromWindow *self)
{
    actions_add(self, "present", G_CALLBACK(toggle), self);
    actions_add(self, "start-presenting", G_CALLBACK(start), self);
    actions_add(self, "leave", G_CALLBACK(leave), self);
    actions_add(self, "blank", G_CALLBACK(blank), self);
    actions_add(self, "replay", G_CALLBACK(replay), self);
    actions_add(self, "next-lesson", G_CALLBACK(open_next_lesson), self);
    actions_add(self, "larger-type", G_CALLBACK(enlarge_type), self);
    actions_add(self, "smaller-type", G_CALLBACK(reduce_type), self);

    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(watch_event), self);
    gtk_widget_add_controller(GTK_WIDGET(self), events);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(follow_window_manager), NULL);
    window_follow_players(self, G_CALLBACK(follow), 0);
}
