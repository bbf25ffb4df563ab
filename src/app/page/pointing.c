#include "app/page/pointing.h"

#include "app/widgets/theme.h"

#define FINGER_EMS 0.8 /* by which a tap may miss */

enum { RINGS = 3, SPOKES = 8 };

typedef struct {
    GtkWidget *widget;
    CaromPlayer *player;
    FindQuantity find;
    bool hovers; /* for GTK also says that a finger has left when it lifts */
} Pointing;

static void point_at(Pointing *self, double x, double y, GtkEventController *motion)
{
    /* GTK also reports a resting pointer as things move under it, with an event of no time. */
    if (gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME) {
        self->hovers = true;
        carom_player_highlight(self->player, self->find(self->widget, vec2(x, y)));
    }
}

static void leave(Pointing *self)
{
    if (self->hovers) {
        carom_player_highlight(self->player, NO_QUANTITY);
    }
    self->hovers = false;
}

static void tap(const Pointing *self, int presses G_GNUC_UNUSED, double x, double y)
{
    const double reach = FINGER_EMS * carom_theme_get_appearance(NULL).text_size;
    QuantityId found = self->find(self->widget, vec2(x, y));
    for (int i = 0; i < RINGS * SPOKES && found.kind == QUANTITY_NONE; i++) {
        const int ring = 1 + i / SPOKES;
        const double radius = reach * ring / RINGS, angle = 2 * G_PI * i / SPOKES;
        found = self->find(self->widget, vec2(x + radius * cos(angle), y + radius * sin(angle)));
    }
    carom_player_highlight(self->player, found);
}

void pointing_add(GtkWidget *widget, CaromPlayer *player, FindQuantity find)
{
    Pointing *self = g_memdup2(&(Pointing){widget, player, find, false}, sizeof *self);
    g_object_set_data_full(G_OBJECT(widget), "pointing", self, g_free);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(point_at), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(tap), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}
