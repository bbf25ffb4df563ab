/* What a tap or a swipe does to the page. A mouse counts as a finger, as many whiteboards pose as
 * one. The events are only watched, so that buttons, sliders and scrolling work as ever. */
#include "app/window/window-private.h"

#define MOST_TAP 0.02    /* of the window's width, that a tap may slip by */
#define LEAST_SWIPE 0.08 /* of the width */
#define BACK_EDGE 0.1    /* of the width, at the left, where a tap goes back */

static Vec2 get_point(CaromWindow *self, GdkEvent *event)
{
    Vec2 point, origin;
    gdk_event_get_position(event, &point.x, &point.y);
    gtk_native_get_surface_transform(GTK_NATIVE(self), &origin.x, &origin.y);
    return vec2_sub(point, origin);
}

/* Whether a finger there is for something else than turning the page. */
static bool is_taken(CaromWindow *self, Vec2 point, bool swipes)
{
    const Mode mode = carom_player_get_state(self->player)->mode;
    /* Missing an arrow must not reveal the answer, nor missing a slider close its page. */
    if (mode == MODE_WHAT_IF && !swipes) {
        return true;
    }
    for (GtkWidget *widget =
             gtk_widget_pick(GTK_WIDGET(self), point.x, point.y, GTK_PICK_INSENSITIVE);
         widget != NULL; widget = gtk_widget_get_parent(widget)) {
        if (CAROM_IS_SCENE_VIEW(widget)) {
            return mode == MODE_GUESS ||
                   (swipes && carom_scene_view_pans(CAROM_SCENE_VIEW(widget)));
        }
        if (widget == GTK_WIDGET(self->toast_overlay)) {
            return mode == MODE_GUESS; /* a message lies over the figure */
        }
        if (GTK_IS_ACTIONABLE(widget) || GTK_IS_RANGE(widget) || GTK_IS_EDITABLE(widget) ||
            widget == self->presenter.bar) {
            return true;
        }
    }
    return false;
}

static void turn(CaromWindow *self, bool forwards)
{
    carom_player_highlight(self->player, NO_QUANTITY);
    gtk_widget_activate_action(GTK_WIDGET(self), forwards ? "win.page-down" : "win.previous", NULL);
}

static void lift(CaromWindow *self, Vec2 point)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Finger *finger = &self->finger;
    const double width = gtk_widget_get_width(GTK_WIDGET(self));
    const Vec2 way = vec2_scale(vec2_sub(point, finger->start), 1 / width);
    const bool chose_ball =
        at->chosen != finger->chosen && at->runs[0]->scene->world.ball_count > MOST_BALLS_LISTED;
    if (fabs(way.x) > LEAST_SWIPE && fabs(way.x) > 2 * fabs(way.y)) {
        if (!is_taken(self, finger->start, true)) {
            turn(self, way.x < 0);
        }
    } else if (vec2_length(way) < MOST_TAP && at->highlighted.kind == QUANTITY_NONE &&
               !chose_ball && !is_taken(self, finger->start, false)) {
        turn(self, point.x > BACK_EDGE * width);
    }
}

void window_watch_finger(CaromWindow *self, GdkEvent *event)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const GdkEventType type = gdk_event_get_event_type(event);
    Finger *finger = &self->finger;
    if (type == GDK_TOUCH_BEGIN || type == GDK_BUTTON_PRESS) {
        const bool is_plain =
            gdk_event_get_surface(event) == gtk_native_get_surface(GTK_NATIVE(self)) &&
            (type == GDK_TOUCH_BEGIN || gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY);
        /* A second finger makes a pinch. */
        const bool counts = is_plain && !finger->is_down && at->presenting;
        *finger = (Finger){is_plain, counts, get_point(self, event), at->chosen};
        carom_player_highlight(self->player, NO_QUANTITY);
    } else if (type == GDK_TOUCH_END || type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_CANCEL) {
        if (finger->counts && type != GDK_TOUCH_CANCEL) {
            lift(self, get_point(self, event));
        }
        *finger = (Finger){0};
    }
}
