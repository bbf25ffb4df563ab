#include "app/setup/canvas/canvas-private.h"

#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "draw/handles/preview.h"
#include "draw/pen.h"
#include "draw/picture/picture-draw.h"
#include "formula/digits/digits.h"
#include "formula/typed/number.h"
#include "scene/bonds.h"

#include <glib/gi18n.h>

#define SNAP_PIXELS 5.0

G_DEFINE_FINAL_TYPE(CaromSetupCanvas, carom_setup_canvas, GTK_TYPE_DRAWING_AREA)

static Rect get_bounds(CaromSetupCanvas *self)
{
    return (Rect){0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                  gtk_widget_get_height(GTK_WIDGET(self))};
}

/* Frames the table and any balls off it. Leaves room for the hint above, and the scales below it.
 */
static Camera fit_camera(CaromSetupCanvas *self)
{
    const Appearance appearance = carom_theme_get_appearance(NULL);
    const double em = appearance.text_size;
    Rect area = get_bounds(self);
    area.y += 2 * em;
    area.height -= 3 * em;
    const World *world = &carom_editor_get_scene(self->editor)->world;
    const double top_speed = world_top_speed(world);
    Camera camera = picture_frame_table(world, 0, area, &appearance);
    /* A crowd's arrows would be too short to drag. */
    camera.arrow_scale = fmax(camera.arrow_scale, 2.2 * em / (top_speed > 0 ? top_speed : 1));
    return camera;
}

Handles canvas_get_handles(CaromSetupCanvas *self)
{
    return (Handles){self->camera, carom_theme_get_appearance(carom_editor_get_scene(self->editor)),
                     carom_editor_get_selected(self->editor)};
}

double canvas_get_length_step(const CaromSetupCanvas *self)
{
    return number_round_step(SNAP_PIXELS / self->camera.scale);
}

double canvas_get_speed_step(const CaromSetupCanvas *self)
{
    return number_round_step(0.7 * SNAP_PIXELS / self->camera.arrow_scale);
}

static bool differ(Vec2 a, Vec2 b)
{
    return a.x != b.x || a.y != b.y;
}

void canvas_put_ball(CaromSetupCanvas *self, uint32_t index, Ball ball)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const Ball *old = &scene->world.balls[index];
    if (ball.radius != old->radius || differ(ball.position, old->position) ||
        differ(ball.velocity, old->velocity)) {
        Scene *draft = scene_copy(scene);
        draft->world.balls[index] = ball;
        bonds_follow(&draft->world, &scene->world, index);
        carom_editor_continue(self->editor, draft);
    }
}

void canvas_set_camera(CaromSetupCanvas *self, Camera camera)
{
    /* Arrows keep their length, or zooming in would put their tips out of reach. */
    camera.arrow_scale = self->camera.arrow_scale;
    self->camera = camera;
    self->zoomed = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The scale of arrows changes only when it must, so that a tip stays where it was dropped. */
static Camera frame_scene(CaromSetupCanvas *self)
{
    Handles handles = canvas_get_handles(self);
    const Camera fitted = fit_camera(self);
    const double stretch = self->camera.arrow_scale / fitted.arrow_scale;
    handles.camera = fitted;
    if (stretch > 0.25 && stretch < 2.5) {
        handles.camera.arrow_scale = self->camera.arrow_scale;
    }
    return handles_fit_camera(&handles, get_bounds(self));
}

static void follow_scene(CaromSetupCanvas *self)
{
    const Camera framed = frame_scene(self);
    self->camera = self->zoomed ? self->camera : framed;
    self->camera.arrow_scale = framed.arrow_scale;
}

void canvas_fit(CaromSetupCanvas *self)
{
    self->zoomed = false;
    self->camera.arrow_scale = 0;
    follow_scene(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* GTK also calls this at the same size, when a neighbour's text changes during a drag. */
static void resize(CaromSetupCanvas *self, int width, int height)
{
    if (!self->zoomed && differ(self->size, vec2(width, height))) {
        canvas_fit(self);
    }
    self->size = vec2(width, height);
}

/* Zooming out ends at the whole table, unless a ball can be off it. */
void canvas_zoom(CaromSetupCanvas *self, Vec2 pivot, double factor)
{
    const World *world = &carom_editor_get_scene(self->editor)->world;
    if (world->table.walls && self->camera.scale * factor <= frame_scene(self).scale) {
        canvas_fit(self);
    } else {
        canvas_set_camera(self, camera_zoom(&self->camera, pivot, factor));
    }
}

static char *dup_caption(CaromSetupCanvas *self, Grip grip)
{
    const Ball *ball = &carom_editor_get_scene(self->editor)->world.balls[grip.ball];
    const Style style = digits_local_style();
    const Vec2 vector = grip.kind == GRIP_ARROW ? ball->velocity : ball->position;
    g_autofree char *pair = digits_pair_to_text(vector.x, vector.y, style);
    g_autofree char *length =
        digits_to_text(grip.kind == GRIP_RIM ? ball->radius : vec2_length(vector), style);
    g_autofree char *angle = digits_to_text(vec2_degrees(vector), style);
    if (grip.kind != GRIP_ARROW) {
        return grip.kind == GRIP_RIM ? g_strdup_printf(_("Radius %s m"), length)
                                     : g_strdup_printf(_("Position %s m"), pair);
    }
    if (vec2_length(vector) == 0) {
        return g_strdup(self->dragging ? _("At rest") : _("At rest: drag to set it moving"));
    }
    return carom_editor_is_polar(self->editor)
               ? g_strdup_printf(_("Velocity %s m/s at %s°"), length, angle)
               : g_strdup_printf(_("Velocity %s m/s"), pair);
}

static void draw_line_of_motion(cairo_t *cr, const Handles *handles)
{
    const World *world = &handles->appearance.scene->world;
    const double y = world->balls[0].position.y;
    Pen pen = pen_new(handles->appearance.palette->faint_ink, 1, &handles->appearance);
    pen.fade = 0.5;
    pen_line(cr, &pen, camera_to_page(&handles->camera, vec2(0, y)),
             camera_to_page(&handles->camera, vec2(world->table.width, y)));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    CaromSetupCanvas *self = CAROM_SETUP_CANVAS(area);
    const Handles handles = canvas_get_handles(self);
    const World *world = &handles.appearance.scene->world;
    uint32_t bond_count = 0;
    g_autofree Bond *bonds = world_dup_bonds(world, &bond_count);
    g_autoptr(Collision) meeting = preview_dup_meeting(world);
    const Picture picture = {
        .bounds = get_bounds(self),
        .clear = get_bounds(self),
        .camera = self->camera,
        .pixel_scale = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
        .show = SHOW_ARROWS | SHOW_GRID,
        .style = digits_local_style(),
        .table = &world->table,
        .snapshot = {.balls = world->balls,
                     .ball_count = world->ball_count,
                     .bonds = bonds,
                     .bond_count = bond_count},
        .outlined = meeting,
    };
    g_autofree char *caption = self->grip.kind != GRIP_NONE ? dup_caption(self, self->grip) : NULL;
    picture_draw(cr, &picture, &handles.appearance, NULL);
    if (handles.appearance.scene->one_dimensional) {
        draw_line_of_motion(cr, &handles);
    }
    preview_draw(cr, &self->camera, &handles.appearance);
    cushion_handles_draw(cr, &handles, carom_editor_get_cushion(self->editor), picture.style);
    handles_draw(cr, &handles, self->grip, caption, picture.clear);
}

static char *dup_ball_description(CaromSetupCanvas *self)
{
    const uint32_t selected = carom_editor_get_selected(self->editor);
    g_autofree char *name = scene_dup_ball_name(carom_editor_get_scene(self->editor), selected);
    g_autofree char *position = dup_caption(self, (Grip){GRIP_BALL, selected});
    g_autofree char *velocity = dup_caption(self, (Grip){GRIP_ARROW, selected});
    /* Translators: for a screen reader. A ball's name, "Position (1, 2) m", "Velocity (3, 4) m/s".
     */
    return g_strdup_printf(_("%s is selected. %s. %s."), name, position, velocity);
}

void canvas_refresh(CaromSetupCanvas *self)
{
    const uint32_t count = carom_editor_get_scene(self->editor)->world.ball_count;
    if (count != self->ball_count) {
        self->ball_count = count;
        self->grip = (Grip){.kind = GRIP_NONE};
        self->camera.arrow_scale =
            self->dragging ? self->camera.arrow_scale : 0; /* fitted afresh */
    }
    if (!self->dragging) {
        follow_scene(self);
    }
    if (carom_editor_get_choosing(self->editor) == CHOOSING_FIRST) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    g_autofree char *description = carom_editor_get_cushion(self->editor) != NO_CUSHION
                                       ? canvas_dup_cushion_description(self)
                                       : dup_ball_description(self);
    widgets_describe(GTK_WIDGET(self), description);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void carom_setup_canvas_class_init(CaromSetupCanvasClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "setupcanvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_setup_canvas_init(CaromSetupCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    widgets_name(GTK_WIDGET(self), _("Table to set up"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    canvas_add_pointer(self);
    canvas_add_keys(self);
}

GtkWidget *carom_setup_canvas_new(CaromEditor *editor)
{
    CaromSetupCanvas *self = g_object_new(carom_setup_canvas_get_type(), NULL);
    self->editor = editor;
    g_signal_connect(self, "resize", G_CALLBACK(resize), NULL);
    g_signal_connect_object(carom_editor_get_document(editor), "opened", G_CALLBACK(canvas_fit),
                            self, G_CONNECT_SWAPPED);
    carom_editor_follow(editor, G_CALLBACK(canvas_refresh), self);
    return GTK_WIDGET(self);
}
