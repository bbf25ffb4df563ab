#include "app/setup/canvas/canvas-private.h"

#include "app/widgets/double-click.h"
#include "formula/typed/number.h"
#include "scene/edit/drag.h"

/* In pixels. */
enum { MOUSE_REACH = 12, FINGER_REACH = 24, LEAST_DRAG = 3 };

#define ZOOM_PER_NOTCH 1.25

static double get_reach(void *controller)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    const bool finger = device != NULL && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN;
    return finger ? FINGER_REACH : MOUSE_REACH;
}

static bool is_snapping(void *controller)
{
    return !(gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK);
}

static void set_grips(CaromSetupCanvas *self, Grip grip, CushionGrip cushion)
{
    static const char *const cursors[] = {
        [GRIP_BALL] = "move", [GRIP_ARROW] = "crosshair", [GRIP_RIM] = "nesw-resize"};
    if (grip.kind != self->grip.kind || grip.ball != self->grip.ball ||
        cushion.hold != self->cushion_grip.hold) {
        const GripKind like = cushion.hold == HOLD_WHOLE ? GRIP_BALL : GRIP_ARROW;
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        cursors[cushion.hold != HOLD_NONE ? like : grip.kind]);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    self->grip = grip;
    self->cushion_grip = cushion;
}

static void let_go(CaromSetupCanvas *self)
{
    set_grips(self, (Grip){.kind = GRIP_NONE}, (CushionGrip){.hold = HOLD_NONE});
}

/* Where a ball and a cushion are both in reach, it is the kind that is being edited. */
static void find_grips(CaromSetupCanvas *self, void *controller, Vec2 point)
{
    const Handles handles = canvas_get_handles(self);
    const Grip grip = handles_find(&handles, point, get_reach(controller));
    const CushionGrip cushion = cushion_handles_find(
        &handles, carom_editor_get_cushion(self->editor), point, get_reach(controller));
    if (cushion.hold != HOLD_NONE &&
        (grip.kind == GRIP_NONE || carom_editor_is_on_cushions(self->editor))) {
        set_grips(self, (Grip){.kind = GRIP_NONE}, cushion);
    } else {
        set_grips(self, grip, (CushionGrip){.hold = HOLD_NONE});
    }
}

static void hover(CaromSetupCanvas *self, double x, double y, GtkEventController *motion)
{
    self->pointer = vec2(x, y);
    if (!self->pressed) {
        find_grips(self, motion, self->pointer);
    }
}

static void leave(CaromSetupCanvas *self)
{
    if (!self->pressed) {
        let_go(self);
    }
}

static void begin_drag(CaromSetupCanvas *self, double x, double y, GtkGesture *drag)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    carom_document_end_edit(carom_editor_get_document(self->editor));
    self->pressed = true;
    self->grab = vec2(x, y);
    find_grips(self, drag, self->grab);
    if (self->grip.kind != GRIP_NONE && carom_editor_get_choosing(self->editor) != CHOOSING_NONE) {
        carom_editor_choose(self->editor, self->grip.ball);
        let_go(self);
    }
    if (self->grip.kind == GRIP_NONE) {
        if (self->cushion_grip.hold != HOLD_NONE || carom_editor_is_on_cushions(self->editor)) {
            canvas_grab_cushion(self, is_snapping(drag));
        }
        self->grab = self->camera.anchor;
        return;
    }
    carom_editor_select(self->editor, self->grip.ball);
    self->grabbed = carom_editor_get_scene(self->editor)->world.balls[self->grip.ball];
    if (self->grip.kind == GRIP_ARROW) {
        const Handles handles = canvas_get_handles(self);
        self->grab = handles_locate_arrow(&handles, self->grip.ball);
    }
}

static void move_grip(CaromSetupCanvas *self, Vec2 offset, bool snapping)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const Camera *camera = &self->camera;
    const uint32_t index = self->grip.ball;
    const Vec2 centre = camera_to_page(camera, self->grabbed.position);
    const Vec2 point = vec2_add(self->grab, offset);
    const double step = snapping ? canvas_get_length_step(self) : 0;
    Ball ball = scene->world.balls[index];
    if (self->grip.kind == GRIP_BALL) {
        ball.position =
            drag_position(scene, index, camera_to_table(camera, vec2_add(centre, offset)), step);
    } else if (self->grip.kind == GRIP_RIM) {
        const double growth = vec2_distance(point, centre) - vec2_distance(self->grab, centre);
        ball.radius =
            drag_radius(scene, index, self->grabbed.radius + growth / camera->scale, step);
    } else {
        const bool at_centre = snapping && vec2_distance(point, centre) < MOUSE_REACH;
        ball.velocity = drag_velocity(
            scene, at_centre ? vec2(0, 0) : camera_arrow_velocity(camera, ball.position, point),
            snapping ? canvas_get_speed_step(self) : 0, carom_editor_is_polar(self->editor));
    }
    canvas_put_ball(self, index, ball);
}

static void update_drag(CaromSetupCanvas *self, double x, double y, GtkEventController *drag)
{
    self->dragging = self->dragging || hypot(x, y) > LEAST_DRAG;
    if (self->dragging && self->grip.kind != GRIP_NONE) {
        move_grip(self, vec2(x, y), is_snapping(drag));
    } else if (self->dragging && self->cushion_grip.hold != HOLD_NONE) {
        canvas_drag_cushion(self, vec2(x, y), is_snapping(drag));
    } else if (self->dragging && self->zoomed) {
        canvas_set_camera(self, camera_pan(&self->camera, vec2_sub(vec2_add(self->grab, vec2(x, y)),
                                                                   self->camera.anchor)));
    }
}

static void end_drag(CaromSetupCanvas *self)
{
    self->pressed = self->dragging = false;
    carom_document_end_edit(carom_editor_get_document(self->editor));
    canvas_refresh(self);
}

static void click(CaromSetupCanvas *self, int presses G_GNUC_UNUSED, double x, double y,
                  GtkGesture *gesture)
{
    const Handles handles = canvas_get_handles(self);
    if (click_is_double(gesture, x, y) && !carom_editor_is_on_cushions(self->editor) &&
        handles_find(&handles, vec2(x, y), get_reach(gesture)).kind == GRIP_NONE) {
        const Vec2 place = camera_to_table(&self->camera, vec2(x, y));
        const double step = canvas_get_length_step(self);
        carom_editor_add_ball(self->editor,
                              vec2(number_round(place.x, step), number_round(place.y, step)));
    }
}

static gboolean scroll(CaromSetupCanvas *self, double across G_GNUC_UNUSED, double down,
                       GtkEventControllerScroll *controller)
{
    const bool smooth = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
    if (!self->pressed) {
        canvas_zoom(self, self->pointer, pow(ZOOM_PER_NOTCH, smooth ? -down / 40 : -down));
    }
    return GDK_EVENT_STOP;
}

static void begin_pinch(CaromSetupCanvas *self)
{
    self->pinch = 1;
    self->cushion_grip.hold = HOLD_NONE; /* its first finger was not drawing */
}

static void pinch(CaromSetupCanvas *self, double scale, GtkGesture *gesture)
{
    Vec2 middle = self->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    canvas_zoom(self, middle, scale / self->pinch);
    self->pinch = scale;
}

static void *add(CaromSetupCanvas *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void canvas_add_pointer(CaromSetupCanvas *self)
{
    g_object_connect(add(self, gtk_event_controller_motion_new()), "swapped-signal::motion", hover,
                     self, "swapped-signal::leave", leave, self, NULL);
    g_object_connect(add(self, gtk_gesture_drag_new()), "swapped-signal::drag-begin", begin_drag,
                     self, "swapped-signal::drag-update", update_drag, self,
                     "swapped-signal::drag-end", end_drag, self, NULL);
    g_object_connect(add(self, gtk_gesture_zoom_new()), "swapped-signal::begin", begin_pinch, self,
                     "swapped-signal::scale-changed", pinch, self, NULL);
    g_signal_connect_swapped(add(self, gtk_gesture_click_new()), "released", G_CALLBACK(click),
                             self);
    g_signal_connect_swapped(
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)), "scroll",
        G_CALLBACK(scroll), self);
}
