/* What the pointer and fingers do on a scene view: point, pan, zoom, and drag a guess or a ball. */
#include "app/scene-view/scene-view-private.h"

#include "app/page/pointing.h"
#include "app/widgets/double-click.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "draw/picture/picture-draw.h"

#define WHEEL_FACTOR 1.15
#define REACH_EMS 1.8 /* within which a guessed arrow's tip is grabbed */

static Vec2 to_parent(CaromSceneView *self, double x, double y)
{
    const Rect clear = scene_view_get_clear(self);
    return vec2(clear.x + x, clear.y + y);
}

static GuessTrack get_track(CaromSceneView *self, uint32_t ball)
{
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    Picture picture = state_get_picture(carom_player_get_state(self->player), self->side);
    picture.clear = scene_view_get_clear(self);
    picture.camera = self->camera;
    return picture_get_guess_track(&picture, ball, &appearance);
}

static int find_guess_at(CaromSceneView *self, Vec2 point)
{
    const PlayerState *at = carom_player_get_state(self->player);
    double nearest = REACH_EMS * carom_theme_get_appearance(NULL).text_size;
    int found = -1;
    for (uint32_t ball = 0;
         at->mode == MODE_GUESS && ball < state_get_actual(at)->collision->ball_count; ball++) {
        const double distance =
            vec2_distance(point, guess_track_get_tip(get_track(self, ball), at->guess.after[ball]));
        if (distance < nearest) {
            nearest = distance;
            found = (int)ball;
        }
    }
    return found;
}

static QuantityId find_quantity(GtkWidget *widget, Vec2 point)
{
    CaromSceneView *self = CAROM_SCENE_VIEW(widget);
    return hotspots_quantity_at(self->hotspots, to_parent(self, point.x, point.y));
}

static void follow_pointer(CaromSceneView *self, double x, double y)
{
    self->pointer = to_parent(self, x, y);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    find_guess_at(self, self->pointer) >= 0 ? "grab" : NULL);
}

static void begin_drag(CaromSceneView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->dragged = vec2(0, 0);
    self->guess_held = find_guess_at(self, to_parent(self, x, y));
    scene_view_grab_ball(self, to_parent(self, x, y));
}

static void drag(CaromSceneView *self, double x, double y, GtkGestureDrag *gesture)
{
    if (self->guess_held >= 0 && carom_player_get_state(self->player)->mode == MODE_GUESS) {
        Vec2 start;
        gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
        carom_player_guess(self->player, self->guess_held,
                           guess_track_get_velocity(get_track(self, self->guess_held),
                                                    to_parent(self, start.x + x, start.y + y)));
    } else if (self->ball_drag.held) {
        scene_view_drag_ball(self, vec2(x, y));
    } else if (carom_scene_view_pans(self)) {
        carom_scene_view_pan(self, vec2_sub(vec2(x, y), self->dragged));
    }
    self->dragged = vec2(x, y);
}

static gboolean scroll(CaromSceneView *self, double across G_GNUC_UNUSED, double down,
                       GtkEventControllerScroll *controller)
{
    const bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    scene_view_zoom_at(self, self->pointer, pow(WHEEL_FACTOR, wheel ? -down : -down / 20));
    return TRUE;
}

static void begin_pinch(CaromSceneView *self)
{
    self->pinched = 1;
    scene_view_drop_ball(self);
}

static void pinch(CaromSceneView *self, double scale, GtkGesture *gesture)
{
    Vec2 middle;
    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    scene_view_zoom_at(self, to_parent(self, middle.x, middle.y), scale / self->pinched);
    self->pinched = scale;
}

static void click(CaromSceneView *self, int presses G_GNUC_UNUSED, double x, double y,
                  GtkGesture *gesture)
{
    if (click_is_double(gesture, x, y)) {
        carom_scene_view_fit(self);
    }
}

static gpointer add(CaromSceneView *self, gpointer controller, const char *signal,
                    GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void scene_view_add_gestures(CaromSceneView *self)
{
    pointing_add(GTK_WIDGET(self), self->player, find_quantity);
    add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(follow_pointer));
    GtkGesture *dragging = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(begin_drag));
    g_signal_connect_swapped(dragging, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(dragging, "drag-end", G_CALLBACK(scene_view_drop_ball), self);
    g_signal_connect_swapped(add(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(begin_pinch)),
                             "scale-changed", G_CALLBACK(pinch), self);
    add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
        G_CALLBACK(scroll));
    add(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(click));
}
