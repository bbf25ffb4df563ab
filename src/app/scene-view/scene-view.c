#include "app/scene-view/scene-view-private.h"

#include "app/widgets/widgets.h"
#include "draw/inset/inset.h"
#include "draw/picture/line-picture.h"
#include "draw/picture/picture-draw.h"

#include <glib/gi18n.h>

enum { EASE_MILLISECONDS = 600 };

#define MOST_ZOOM 1e4
#define LEAST_ZOOM 0.02

G_DEFINE_FINAL_TYPE(CaromSceneView, carom_scene_view, GTK_TYPE_WIDGET)

Rect scene_view_get_clear(CaromSceneView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    graphene_rect_t clear = {0};
    g_warn_if_fail(gtk_widget_compute_bounds(widget, gtk_widget_get_parent(widget), &clear));
    return (Rect){clear.origin.x, clear.origin.y, clear.size.width, clear.size.height};
}

static bool is_close_up(CaromSceneView *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    return state_is_stopped(at) && self->side < at->run_count &&
           at->runs[self->side]->working != NULL && !state_shows_system(at);
}

static Adjustment *get_adjustment(CaromSceneView *self)
{
    return is_close_up(self) ? &self->close_up : &self->overview;
}

/* Beside one table, the panel has the momenta tip to tail, so they need no card of their own. */
static Show get_moving_show(const PlayerState *at)
{
    return at->run_count == 1 ? at->display.show & ~SHOW_MOMENTUM : at->display.show;
}

static Camera aim_at_table(const PlayerState *at, size_t side, Rect clear,
                           const Appearance *appearance)
{
    Camera camera =
        picture_frame_table(&at->runs[side]->scene->world, get_moving_show(at), clear, appearance);
    if (at->display.show & SHOW_CENTRE_FRAME) {
        camera.focus = run_get_centre(at->runs[side]).position;
    }
    if (at->run_count == 2) {
        const Camera other = picture_frame_table(&at->runs[1 - side]->scene->world,
                                                 at->display.show, clear, appearance);
        camera.scale = MIN(camera.scale, other.scale);
        camera.arrow_scale = MIN(camera.arrow_scale, other.arrow_scale);
    }
    return camera;
}

static Camera aim_at_collision(const PlayerState *at, size_t side, Rect clear,
                               const Appearance *appearance)
{
    const Working *const workings[] = {at->runs[0]->working, at->runs[at->run_count - 1]->working};
    if (at->run_count == 1 || workings[1 - side] == NULL) {
        return picture_frame_working(workings[side], clear, appearance);
    }
    Camera cameras[2];
    picture_frame_sides(workings, clear, appearance, cameras);
    return cameras[side];
}

/* The figure stands aside for the triangle of momenta. */
static Camera aim_at_variant(const PlayerState *at, Rect clear, const Appearance *appearance)
{
    const Working *variant = at->runs[0]->working;
    if (variant->by_momentum || (at->display.show & SHOW_MOMENTUM)) {
        clear.width =
            MAX(clear.width / 2, clear.width - inset_get_size(false, clear, appearance).x);
    }
    return picture_frame_variant(state_get_actual(at)->collision, variant->collision, clear,
                                 appearance);
}

static Camera aim(CaromSceneView *self, Rect clear)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    const Adjustment *adjustment = get_adjustment(self);
    Camera camera = at->mode == MODE_WHAT_IF ? aim_at_variant(at, clear, &appearance)
                    : is_close_up(self)      ? aim_at_collision(at, self->side, clear, &appearance)
                                             : aim_at_table(at, self->side, clear, &appearance);
    camera = camera_zoom(&camera, vec2(0, 0), adjustment->zoom);
    return camera_pan(&camera, adjustment->pan);
}

/* One scale for both sides needs the same room on both, whatever their panels take. */
static Rect get_shared_clear(CaromSceneView *self)
{
    Rect clear = scene_view_get_clear(self);
    if (self->partner != NULL) {
        const Rect other = scene_view_get_clear(self->partner);
        const double bottom = MIN(clear.y + clear.height, other.y + other.height);
        clear.y = MAX(clear.y, other.y);
        clear.height = MAX(1, bottom - clear.y);
    }
    return clear;
}

static Picture compose(CaromSceneView *self)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    const Rect clear = get_shared_clear(self);
    self->resting = self->ball_drag.held ? self->ball_drag.camera : aim(self, clear);

    Picture picture = state_get_picture(carom_player_get_state(self->player), self->side);
    picture.bounds = (Rect){0, 0, gtk_widget_get_width(parent), gtk_widget_get_height(parent)};
    picture.clear = clear;
    picture.show = picture.working != NULL ? picture.show
                                           : get_moving_show(carom_player_get_state(self->player));
    picture.pixel_scale = gtk_widget_get_scale_factor(parent);
    picture.camera = self->resting;
    if (adw_animation_get_state(self->easing) == ADW_ANIMATION_PLAYING) {
        picture.camera =
            camera_mix(&self->leaving, &self->resting, adw_animation_get_value(self->easing));
        picture.resting = &self->resting;
    }
    return picture;
}

/* Painted into an image: a Cairo node would record every stroke, and replay them all whenever a
 * panel above it changed. */
static cairo_surface_t *paint(CaromSceneView *self, const Picture *picture, int scale)
{
    const int width = (int)picture->bounds.width * scale;
    const int height = (int)picture->bounds.height * scale;
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    picture_draw(cr, picture, &appearance, self->hotspots);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* Takes the image. Cairo's renderer would convert each pixel of a texture to floats and back, which
 * takes longer than painting it. */
static void append_image(GtkWidget *widget, GtkSnapshot *snapshot, cairo_surface_t *image,
                         graphene_rect_t bounds)
{
    if (GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)))) {
        cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
        cairo_set_source_surface(cr, image, bounds.origin.x, bounds.origin.y);
        cairo_paint(cr);
        cairo_destroy(cr);
        cairo_surface_destroy(image);
        return;
    }
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const size_t stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
    gtk_snapshot_append_texture(snapshot, texture, &bounds);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CaromSceneView *self = CAROM_SCENE_VIEW(widget);
    if (self->side >= carom_player_get_state(self->player)->run_count) {
        return;
    }
    const Picture picture = compose(self);
    cairo_surface_t *image = paint(self, &picture, gtk_widget_get_scale_factor(widget));
    const Rect own = scene_view_get_clear(self);
    self->camera = picture.camera;
    append_image(widget, snapshot, image,
                 GRAPHENE_RECT_INIT((float)-own.x, (float)-own.y, (float)picture.bounds.width,
                                    (float)picture.bounds.height));
}

static void redraw(CaromSceneView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->map != NULL) {
        const bool partial = is_close_up(self) || self->overview.zoom > 1;
        const PlayerState *at = carom_player_get_state(self->player);
        const Picture picture = state_get_picture(at, self->side);
        /* Large type leaves no room for it but the figure's, and a book's figure is of no place. */
        gtk_widget_set_visible(gtk_widget_get_parent(self->map),
                               partial && !at->presenting && at->mode != MODE_IMPACT &&
                                   !picture_is_on_a_line(&picture));
        gtk_widget_queue_draw(self->map);
    }
}

static void redraw_eased(double share G_GNUC_UNUSED, gpointer scene_view)
{
    redraw(scene_view);
}

static void ease(CaromSceneView *self)
{
    if (self->camera.scale > 0) {
        self->leaving = self->camera;
        adw_animation_reset(self->easing);
        adw_animation_play(self->easing);
    }
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromSceneView *self = CAROM_SCENE_VIEW(widget);
    const PlayerState *at = carom_player_get_state(player);
    if (self->side >= at->run_count) {
        return;
    }
    /* Each stop is a subject, and its What If another; so is the table, with a card or without. */
    const uint64_t subject =
        state_is_stopped(at) ? 2 * at->arrivals + (at->mode == MODE_WHAT_IF) : state_has_card(at);
    if (subject != self->subject) {
        self->subject = subject;
        self->close_up = NO_ADJUSTMENT;
        ease(self);
    }
    const Appearance appearance = widgets_get_appearance(player, self->side);
    const Picture picture = state_get_picture(at, self->side);
    g_autofree char *description = picture_dup_description(&picture, &appearance);
    widgets_describe(widget, description);
    if (self->map != NULL) {
        /* It holds no words, so large text need not enlarge it. */
        const int width = gtk_widget_get_width(gtk_widget_get_parent(widget));
        const double unit = MIN(appearance.text_size, width / 80.0);
        gtk_widget_set_size_request(self->map, (int)(7.5 * unit), (int)(5 * unit));
    }
}

static void adjust(CaromSceneView *self, Adjustment adjustment)
{
    CaromSceneView *const scene_views[] = {self, self->partner};
    for (size_t i = 0; i < G_N_ELEMENTS(scene_views) && scene_views[i] != NULL; i++) {
        *get_adjustment(scene_views[i]) = adjustment;
        redraw(scene_views[i]);
    }
}

void scene_view_zoom_at(CaromSceneView *self, Vec2 pivot, double factor)
{
    if (carom_player_get_state(self->player)->mode == MODE_TRIAL) {
        carom_player_zoom_graph(self->player, factor);
        return;
    }
    const Adjustment old = *get_adjustment(self);
    const double zoom = CLAMP(old.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    adjust(self, (Adjustment){zoom, vec2_mix(pivot, old.pan, zoom / old.zoom)});
}

void carom_scene_view_zoom(CaromSceneView *self, double factor)
{
    scene_view_zoom_at(self, rect_centre(scene_view_get_clear(self)), factor);
}

void carom_scene_view_pan(CaromSceneView *self, Vec2 offset)
{
    const Adjustment old = *get_adjustment(self);
    adjust(self, (Adjustment){old.zoom, vec2_add(old.pan, offset)});
}

bool carom_scene_view_pans(CaromSceneView *self)
{
    return !carom_player_get_state(self->player)->presenting || get_adjustment(self)->zoom > 1;
}

void carom_scene_view_fit(CaromSceneView *self)
{
    if (carom_player_get_state(self->player)->mode == MODE_TRIAL) {
        carom_player_zoom_graph(self->player, 0);
    }
    adjust(self, NO_ADJUSTMENT);
}

void carom_scene_view_link(CaromSceneView *self, CaromSceneView *partner)
{
    self->partner = partner;
    partner->partner = self;
}

static void draw_map(GtkDrawingArea *map G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                     gpointer scene_view)
{
    CaromSceneView *self = scene_view;
    const Appearance appearance = widgets_get_appearance(self->player, self->side);
    const Picture picture = compose(self);
    picture_draw_map(cr, &picture, (Rect){0, 0, width, height}, &appearance);
}

GtkWidget *carom_scene_view_new_map(CaromSceneView *self)
{
    GtkWidget *panel = widgets_box(GTK_ORIENTATION_VERTICAL, "panel map");
    self->map = widgets_add(panel, g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_IMG, NULL));
    widgets_name(self->map, _("Map of the whole table"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->map), draw_map, self, NULL);
    gtk_widget_set_can_target(panel, FALSE);
    redraw(self);
    return panel;
}

static void forget_camera(CaromSceneView *self)
{
    if (!self->ball_drag.held) {
        self->overview = NO_ADJUSTMENT;
    }
    self->camera.scale = 0; /* there is no easing from one scene to another */
}

static void dispose(GObject *object)
{
    CaromSceneView *self = CAROM_SCENE_VIEW(object);
    self->map = NULL;
    g_clear_object(&self->easing);
    g_clear_object(&self->player);
    g_clear_pointer(&self->hotspots, hotspots_free);
    G_OBJECT_CLASS(carom_scene_view_parent_class)->dispose(object);
}

static void carom_scene_view_class_init(CaromSceneViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("dropped", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "scene");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_scene_view_init(CaromSceneView *self)
{
    self->hotspots = hotspots_new();
    self->overview = self->close_up = NO_ADJUSTMENT;
    self->easing =
        adw_timed_animation_new(GTK_WIDGET(self), 0, 1, EASE_MILLISECONDS,
                                adw_callback_animation_target_new(redraw_eased, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->easing), ADW_EASE_IN_OUT_CUBIC);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

GtkWidget *carom_scene_view_new(CaromPlayer *player, size_t side)
{
    CaromSceneView *self = g_object_new(carom_scene_view_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->player = g_object_ref(player);
    self->side = side;
    widgets_name(widget, side == 0 ? _("Figure") : _("Second figure"));
    scene_view_add_gestures(self);
    widgets_follow(widget, player, refresh);
    widgets_redraw_on(widget, player, "highlighted");
    g_signal_connect_object(player, "moved", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "loaded", G_CALLBACK(forget_camera), self, G_CONNECT_SWAPPED);
    return widget;
}
