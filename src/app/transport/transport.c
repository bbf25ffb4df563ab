#include "app/transport/transport.h"

#include "app/transport/collision-list.h"
#include "app/transport/timeline-bar.h"
#include "app/widgets/widgets.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromTransport, carom_transport, CAROM, TRANSPORT, GtkBox)

struct _CaromTransport {
    GtkBox parent_instance;
    GtkWidget *keys, *play;
    AdwButtonContent *play_content;
    AdwBin *timeline;
    GtkLabel *time;
    GtkMenuButton *list, *playback, *show;
    GMenuModel *playback_menu, *show_menu;
};

G_DEFINE_FINAL_TYPE(CaromTransport, carom_transport, GTK_TYPE_BOX)

static void show_time(CaromTransport *self, CaromPlayer *player)
{
    g_autofree char *time =
        widgets_dup_time(carom_player_get_time(player), carom_player_get_state(player)->style);
    gtk_label_set_text(self->time, time);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromTransport *self = CAROM_TRANSPORT(widget);
    const PlayerState *at = carom_player_get_state(player);
    const char *play = at->mode == MODE_PLAYING ? _("Pause") : _("Play");
    adw_button_content_set_label(self->play_content, play);
    adw_button_content_set_icon_name(self->play_content, at->mode == MODE_PLAYING
                                                             ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");

    /* One button at a time says "press me": at a collision that is the next step's. */
    widgets_set_class(self->play, "suggested-action", at->mode == MODE_PAUSED);

    g_autofree char *factor = digits_to_text(at->display.speed, at->style);
    const bool at_walls = carom_player_get_filter(player, 0) == ENTRIES_ALL;
    /* Translators: on the button of the clock's menu; %s is its speed, such as 0.5. */
    g_autofree char *playback =
        g_strdup_printf(at->display.pause_at == PAUSE_NEVER ? _("%s×, never pausing")
                        : at_walls                          ? _("%s×, pausing at walls too")
                                                            : _("%s×, pausing at balls"),
                        factor);
    gtk_menu_button_set_label(self->playback, playback);
    show_time(self, player);
}

static void carom_transport_class_init(CaromTransportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/transport/transport.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, keys);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, play);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, play_content);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, timeline);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, time);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, list);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, playback);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, show);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, playback_menu);
    gtk_widget_class_bind_template_child(widget_class, CaromTransport, show_menu);
}

static void carom_transport_init(CaromTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_set_menu(self->playback, self->playback_menu);
    widgets_set_menu(self->show, self->show_menu);
    /* Time runs to the right in every language. */
    widgets_keep_left_to_right(self->keys);
    widgets_keep_left_to_right(GTK_WIDGET(self->time));
}

static void build_list(GtkMenuButton *button, gpointer player)
{
    if (gtk_menu_button_get_popover(button) == NULL) {
        gtk_menu_button_set_popover(button, collision_list_new(player));
    }
}

GtkWidget *carom_transport_new(CaromPlayer *player)
{
    CaromTransport *self = g_object_new(carom_transport_get_type(), NULL);
    adw_bin_set_child(self->timeline, carom_timeline_bar_new(player));
    gtk_menu_button_set_create_popup_func(self->list, build_list, player, NULL);
    g_signal_connect_object(player, "moved", G_CALLBACK(show_time), self, G_CONNECT_SWAPPED);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
