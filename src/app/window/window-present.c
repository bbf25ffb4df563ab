/* Present: the whole screen, no controls, and type for the back of the room. */
#include "app/window/window-private.h"

#include "app/parts/settings.h"

#include <glib/gi18n.h>

enum { TOOLS_MILLISECONDS = 2500 };

#define TYPE_STEP 0.1
#define SMALLEST_TYPE 0.8
#define LARGEST_TYPE 2.0

static bool is_presenting(CaromWindow *self)
{
    return carom_player_get_state(self->player)->presenting;
}

static void toggle(CaromWindow *self)
{
    if (window_is_in(self, "setup")) {
        if (!window_commit(self)) {
            return;
        }
        window_show_view(self, "explore");
    }
    carom_player_present(self->player, !is_presenting(self));
    gtk_widget_grab_focus(GTK_WIDGET(window_get_scene_view(self)));
    if (is_presenting(self)) {
        carom_toasts_tell(self->toasts,
                          _("Page Down goes on. Ctrl and + or − sizes the type. Escape leaves."));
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

static void resize_type(CaromWindow *self, double change)
{
    const double zoom = g_settings_get_double(settings_get(), "present-zoom") + change;
    g_settings_set_double(settings_get(), "present-zoom", CLAMP(zoom, SMALLEST_TYPE, LARGEST_TYPE));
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

static gboolean hide_tools(gpointer window)
{
    CaromWindow *self = window;
    self->tools_source = 0;
    gtk_widget_set_visible(self->present_tools, FALSE);
    return G_SOURCE_REMOVE;
}

/* For a whiteboard with no keyboard, the controls come up for a moment at a touch. */
static void show_tools(CaromWindow *self, double x, double y)
{
    const bool moved = vec2_distance(vec2(x, y), self->pointer) > 3;
    const bool has_settled = self->pointer.x >= 0;
    self->pointer = vec2(x, y);
    if (is_presenting(self) && moved && has_settled) {
        gtk_widget_set_visible(self->present_tools, TRUE);
        g_clear_handle_id(&self->tools_source, g_source_remove);
        self->tools_source = g_timeout_add(TOOLS_MILLISECONDS, hide_tools, self);
    }
}

static void follow(CaromWindow *self)
{
    const bool presenting = is_presenting(self);
    actions_enable(self, "larger-type", presenting);
    actions_enable(self, "smaller-type", presenting);
    if (presenting != self->presenting) {
        self->presenting = presenting;
        g_object_set(self, "fullscreened", presenting, NULL);
        gtk_widget_set_visible(self->present_tools, FALSE);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
        self->pointer = vec2(-1, -1);
    }
}

void window_add_presenting(CaromWindow *self)
{
    actions_add(self, "present", G_CALLBACK(toggle), self);
    actions_add(self, "leave", G_CALLBACK(leave), self);
    actions_add(self, "larger-type", G_CALLBACK(enlarge_type), self);
    actions_add(self, "smaller-type", G_CALLBACK(reduce_type), self);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(show_tools), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    window_follow_players(self, G_CALLBACK(follow), 0);
}
