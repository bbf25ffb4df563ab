/* Present: the whole screen, no controls, and type for the back of the room. */
#include "app/window/window-private.h"

#include "app/parts/settings.h"
#include "app/parts/widgets.h"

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
        if (!carom_window_commit(self)) {
            return;
        }
        carom_window_show_view(self, "explore");
    }
    carom_player_present(self->player, !is_presenting(self));
    gtk_widget_grab_focus(GTK_WIDGET(window_get_scene_view(self)));
    if (is_presenting(self)) {
        carom_window_tell(self,
                          _("Page Down goes on. Ctrl and + or − sizes the type. Escape leaves."));
    }
}

/* Escape backs out of one thing at a time. */
static void leave(CaromWindow *self)
{
    const Mode page = carom_player_get_state(self->player)->mode;
    if (page == MODE_PROOF || page == MODE_WHAT_IF) {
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

static void add_tool(GtkWidget *tools, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = widgets_add(tools, widgets_button(NULL, action, NULL));
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_set_tooltip_text(button, name);
    widgets_name(button, name);
}

static GtkWidget *tools_new(void)
{
    GtkWidget *tools = widgets_box(GTK_ORIENTATION_HORIZONTAL, "osd toolbar present-tools");
    add_tool(tools, "go-previous-symbolic", _("Previous step"), "win.previous");
    add_tool(tools, "go-next-symbolic", _("Next step"), "win.page-down");
    add_tool(tools, "zoom-out-symbolic", _("Smaller type"), "win.smaller-type");
    add_tool(tools, "zoom-in-symbolic", _("Larger type"), "win.larger-type");
    add_tool(tools, "view-restore-symbolic", _("Stop presenting"), "win.present");
    g_object_set(tools, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, "visible", FALSE,
                 NULL);
    return tools;
}

static void follow(CaromWindow *self)
{
    const bool presenting = is_presenting(self);
    if (presenting != g_action_group_get_action_enabled(G_ACTION_GROUP(self), "larger-type")) {
        window_enable(self, "larger-type", presenting);
        window_enable(self, "smaller-type", presenting);
        g_object_set(self, "fullscreened", presenting, NULL);
        gtk_widget_set_visible(self->present_tools, FALSE);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
        self->pointer = vec2(-1, -1);
    }
}

void window_add_presenting(CaromWindow *self)
{
    window_add_action(self, "present", G_CALLBACK(toggle), self);
    window_add_action(self, "leave", G_CALLBACK(leave), self);
    window_add_action(self, "larger-type", G_CALLBACK(enlarge_type), self);
    window_add_action(self, "smaller-type", G_CALLBACK(reduce_type), self);

    self->present_tools = tools_new();
    gtk_overlay_add_overlay(self->overlay, self->present_tools);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(show_tools), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
}
