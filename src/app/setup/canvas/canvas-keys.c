#include "app/setup/canvas/canvas-private.h"

#include "formula/typed/number.h"
#include "scene/edit/drag.h"

#define ZOOM_PER_PRESS 1.5

static Vec2 direction_of(guint key)
{
    return vec2((key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Up) - (key == GDK_KEY_Down));
}

/* Along one axis to the next round value, leaving the other as it is. */
static Vec2 step_along(Vec2 from, Vec2 direction, double step)
{
    const Vec2 to = vec2_along(from, direction, step);
    return direction.x != 0 ? vec2(number_round(to.x, step), from.y)
                            : vec2(from.x, number_round(to.y, step));
}

static void nudge(CaromSetupCanvas *self, Vec2 direction, GdkModifierType modifiers)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const uint32_t index = carom_editor_get_selected(self->editor);
    const double step = canvas_get_length_step(self);
    Ball ball = scene->world.balls[index];
    if (modifiers & GDK_SHIFT_MASK) {
        ball.velocity = drag_velocity(
            scene, step_along(ball.velocity, direction, canvas_get_speed_step(self)), 0, false);
    } else if (modifiers & GDK_CONTROL_MASK) {
        ball.radius =
            drag_radius(scene, index, ball.radius + (direction.x + direction.y) * step, step);
    } else {
        ball.position = drag_position(scene, index, step_along(ball.position, direction, step), 0);
    }
    canvas_put_ball(self, index, ball);
}

static bool press_while_choosing(CaromSetupCanvas *self, guint key)
{
    if (key == GDK_KEY_Escape) {
        carom_editor_stop_choosing(self->editor);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        carom_editor_choose(self->editor, carom_editor_get_selected(self->editor));
    } else {
        return false;
    }
    return true;
}

static bool press_on_cushions(CaromSetupCanvas *self, guint key, GdkModifierType modifiers)
{
    if (vec2_length(direction_of(key)) > 0) {
        canvas_nudge_cushion(self, direction_of(key), modifiers);
    } else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up) {
        carom_editor_turn_to_cushion(self->editor, key == GDK_KEY_Page_Down);
    } else if (key == GDK_KEY_Insert) {
        carom_editor_add_cushion(self->editor);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        carom_editor_remove_cushion(self->editor);
    } else {
        return false;
    }
    return true;
}

static gboolean press(CaromSetupCanvas *self, guint key, guint code G_GNUC_UNUSED,
                      GdkModifierType modifiers)
{
    const World *world = &carom_editor_get_scene(self->editor)->world;
    const uint32_t selected = carom_editor_get_selected(self->editor);
    const Vec2 position = world->balls[selected].position;
    if (!self->pressed) {
        self->grip = (Grip){.kind = GRIP_NONE}; /* its caption would be of some other ball */
    }
    if (carom_editor_get_choosing(self->editor) != CHOOSING_NONE &&
        press_while_choosing(self, key)) {
        return GDK_EVENT_STOP;
    }
    if (carom_editor_is_on_cushions(self->editor) && press_on_cushions(self, key, modifiers)) {
        return GDK_EVENT_STOP;
    }
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        nudge(self, direction_of(key), modifiers);
        break;
    case GDK_KEY_Page_Down:
        carom_editor_select(self->editor, (selected + 1) % world->ball_count);
        break;
    case GDK_KEY_Page_Up:
        carom_editor_select(self->editor, (selected + world->ball_count - 1) % world->ball_count);
        break;
    case GDK_KEY_Insert:
        carom_editor_add_ball(self->editor, position);
        break;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
        carom_editor_remove_ball(self->editor, selected);
        break;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
        canvas_zoom(self, camera_to_page(&self->camera, position),
                    key == GDK_KEY_minus ? 1 / ZOOM_PER_PRESS : ZOOM_PER_PRESS);
        break;
    case GDK_KEY_0:
        canvas_fit(self);
        break;
    default:
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

/* A key that is held down makes one entry of undo, like a drag. */
static void release(CaromSetupCanvas *self)
{
    if (!self->pressed) {
        carom_document_end_edit(carom_editor_get_document(self->editor));
    }
}

void canvas_add_keys(CaromSetupCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
