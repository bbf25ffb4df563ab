#include "app/widgets/double-click.h"

#include <math.h>

typedef struct {
    guint32 time;
    double x, y;
} Click;

bool click_is_double(GtkGesture *click, double x, double y)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
    int delay;
    int reach;
    g_object_get(gtk_widget_get_settings(gtk_event_controller_get_widget(controller)),
                 "gtk-double-click-time", &delay, "gtk-double-click-distance", &reach, NULL);
    const Click now = {gtk_event_controller_get_current_event_time(controller), x, y};
    const Click *last = g_object_get_data(G_OBJECT(click), "last-click");
    const bool is_double = last != NULL && now.time - last->time <= (guint32)delay &&
                           fabs(x - last->x) < reach && fabs(y - last->y) < reach;
    g_object_set_data_full(G_OBJECT(click), "last-click",
                           is_double ? NULL : g_memdup2(&now, sizeof now), g_free);
    return is_double;
}
