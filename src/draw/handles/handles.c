#include "draw/handles/handles.h"

#include "draw/pen.h"
#include "draw/typeset/text.h"

/* With more balls than this, only the selected one has handles. */
enum { FEW_BALLS = 12 };

enum { PARKING_ANGLE = -55 };

/* In sizes of text. */
#define SHORTEST_ARROW 0.8
#define PARKING_GAP 1.2
#define RING_OFFSET 0.42
#define RING_MARGIN 0.8
#define LEAST_RIM 1.0

#define ZOOM_PER_TRY 0.97

static const Ball *get_ball(const Handles *handles, uint32_t index)
{
    return &handles->appearance.scene->world.balls[index];
}

static Vec2 centre_of(const Handles *handles, uint32_t index)
{
    return camera_to_page(&handles->camera, get_ball(handles, index)->position);
}

static double radius_of(const Handles *handles, uint32_t index)
{
    return get_ball(handles, index)->radius * handles->camera.scale;
}

static Vec2 arrow_of(const Handles *handles, uint32_t index)
{
    return vec2_scale(camera_flip(get_ball(handles, index)->velocity), handles->camera.arrow_scale);
}

static bool is_parked(const Handles *handles, uint32_t index)
{
    return vec2_length(arrow_of(handles, index)) < SHORTEST_ARROW * handles->appearance.text_size;
}

/* Whether another ball comes within `reach` of the point. */
static bool is_near_another(const Handles *handles, uint32_t index, Vec2 point, double reach)
{
    for (uint32_t i = 0; i < handles->appearance.scene->world.ball_count; i++) {
        if (i != index &&
            vec2_distance(point, centre_of(handles, i)) < radius_of(handles, i) + reach) {
            return true;
        }
    }
    return false;
}

/* Where balls rest against each other, a ring could be any one's. */
static bool has_handles(const Handles *handles, uint32_t index)
{
    const double reach = radius_of(handles, index) + RING_OFFSET * handles->appearance.text_size;
    return index == handles->selected ||
           (handles->appearance.scene->world.ball_count <= FEW_BALLS &&
            !(is_parked(handles, index) &&
              is_near_another(handles, index, centre_of(handles, index), reach)));
}

/* Up and to the right, or else as little further round as is free. */
static Vec2 find_parking(const Handles *handles, uint32_t index)
{
    const double em = handles->appearance.text_size;
    const double out = radius_of(handles, index) + PARKING_GAP * em;
    const Vec2 centre = centre_of(handles, index);
    for (int turn = 0; turn < 360; turn += 30) {
        const Vec2 ring =
            vec2_add(centre, vec2_polar(out + RING_OFFSET * em, PARKING_ANGLE - turn));
        if (!is_near_another(handles, index, ring, em)) {
            return vec2_polar(out, PARKING_ANGLE - turn);
        }
    }
    return vec2_polar(out, PARKING_ANGLE);
}

Vec2 handles_locate_arrow(const Handles *handles, uint32_t index)
{
    return vec2_add(centre_of(handles, index), is_parked(handles, index)
                                                   ? find_parking(handles, index)
                                                   : arrow_of(handles, index));
}

/* The ring sits just past the tip, so as not to hide the arrow's head. */
static Vec2 locate_ring(const Handles *handles, uint32_t index)
{
    const Vec2 tip = handles_locate_arrow(handles, index);
    return vec2_along(tip, vec2_unit(vec2_sub(tip, centre_of(handles, index))),
                      RING_OFFSET * handles->appearance.text_size);
}

/* Whichever ball is selected, so that choosing one never moves the picture. */
static bool rings_fit(const Handles *handles, Rect area)
{
    const uint32_t count = handles->appearance.scene->world.ball_count;
    const double em = handles->appearance.text_size;
    for (uint32_t i = 0; i < count; i++) {
        /* In a crowd, finding where each ring is parked would take too long. */
        const bool guess = count > FEW_BALLS && is_parked(handles, i);
        const double reach = guess ? radius_of(handles, i) + (PARKING_GAP + RING_OFFSET) * em : 0;
        if (!rect_contains(rect_inset(area, reach + RING_MARGIN * em),
                           guess ? centre_of(handles, i) : locate_ring(handles, i))) {
            return false;
        }
    }
    return true;
}

Camera handles_fit_camera(const Handles *handles, Rect area)
{
    enum { TRIES = 40, TRIES_WITH_WHOLE_ARROWS = 12 };
    Handles tried = *handles;
    for (int i = 0; i < TRIES; i++) {
        if (rings_fit(&tried, area)) {
            return tried.camera;
        }
        tried.camera.scale *= ZOOM_PER_TRY;
        tried.camera.arrow_scale *= i < TRIES_WITH_WHOLE_ARROWS ? 1 : ZOOM_PER_TRY;
    }
    return handles->camera;
}

static double distance_to_arrow(const Handles *handles, uint32_t index, Vec2 point)
{
    return fmin(vec2_distance(point, handles_locate_arrow(handles, index)),
                vec2_distance(point, locate_ring(handles, index)));
}

/* Clear of the arrow, and of the name above or below. A small ball's stands off from it. */
static Vec2 locate_rim(const Handles *handles, uint32_t index)
{
    const double out = fmax(radius_of(handles, index), LEAST_RIM * handles->appearance.text_size);
    const Vec2 arrow = vec2_sub(handles_locate_arrow(handles, index), centre_of(handles, index));
    return vec2_add(centre_of(handles, index), vec2_polar(out, arrow.x >= 0 ? 135 : 45));
}

static Grip find_ball(const Handles *handles, Vec2 point, double reach)
{
    Grip grip = {.kind = GRIP_NONE};
    double least = reach;
    for (uint32_t i = 0; i < handles->appearance.scene->world.ball_count; i++) {
        const double outside = vec2_distance(point, centre_of(handles, i)) - radius_of(handles, i);
        if (outside < least) {
            const bool on_rim = fabs(outside) < reach / 3 && radius_of(handles, i) > 2 * reach;
            least = outside;
            grip = (Grip){on_rim ? GRIP_RIM : GRIP_BALL, i};
        }
    }
    return grip;
}

Grip handles_find(const Handles *handles, Vec2 point, double reach)
{
    const Grip ball = find_ball(handles, point, reach);
    Grip grip = ball;
    /* A handle wins only when it is nearer than the ball's centre, so small balls stay movable. */
    double least = ball.kind == GRIP_NONE
                       ? reach
                       : fmin(reach, vec2_distance(point, centre_of(handles, ball.ball)));
    const double to_rim = vec2_distance(point, locate_rim(handles, handles->selected));
    if (to_rim < least) {
        least = to_rim;
        grip = (Grip){GRIP_RIM, handles->selected};
    }
    for (uint32_t i = 0; i < handles->appearance.scene->world.ball_count; i++) {
        const double distance =
            has_handles(handles, i) ? distance_to_arrow(handles, i, point) : INFINITY;
        if (distance < least) {
            least = distance;
            grip = (Grip){GRIP_ARROW, i};
        }
    }
    return grip;
}

static void draw_glow(cairo_t *cr, const Handles *handles, uint32_t index, Vec2 centre,
                      double radius)
{
    Pen pen = pen_new(appearance_ball_colour(&handles->appearance, index), 6, &handles->appearance);
    pen.fade = 0.75;
    pen_circle(cr, &pen, centre, radius + pen.width / 2);
}

static void draw_arrow_handle(cairo_t *cr, const Handles *handles, uint32_t index)
{
    const Appearance *appearance = &handles->appearance;
    const Colour colour = appearance_ball_colour(appearance, index);
    const Vec2 place = handles_locate_arrow(handles, index);
    const Vec2 centre = centre_of(handles, index);
    /* Shows whose ring it is, where no arrow does: at rest, or in a crowd. */
    Pen tether = pen_new(colour, 1.6, appearance);
    tether.dash = DASH_DOTS;
    if (vec2_distance(centre, place) > radius_of(handles, index)) {
        pen_line(cr, &tether,
                 vec2_along(centre, vec2_unit(vec2_sub(place, centre)), radius_of(handles, index)),
                 place);
    }
    pen_handle(cr, locate_ring(handles, index), colour, appearance);
}

/* Beside the ball, on the side that the arrow leaves clear. */
static void draw_caption(cairo_t *cr, const Handles *handles, uint32_t index, const char *caption,
                         Rect area)
{
    const Vec2 centre = centre_of(handles, index);
    const double side = handles_locate_arrow(handles, index).y < centre.y ? 1 : -1;
    const Palette *palette = handles->appearance.palette;
    const double em = handles->appearance.text_size;
    g_autoptr(PangoLayout) layout = text_new(caption, 0.9 * em, true, INFINITY);
    const Vec2 size = text_get_size(layout);
    const Rect box = rect_keep_inside(
        rect_around(vec2(centre.x, centre.y + side * (radius_of(handles, index) + 1.5 * em)),
                    vec2(size.x + em, size.y + 0.4 * em)),
        area);
    path_rounded_rect(cr, box, 0.4 * em);
    colour_use(cr, palette->ink, 0.85);
    cairo_fill(cr);
    text_draw(cr, layout, vec2_along(rect_centre(box), size, -0.5), palette->paper);
}

void handles_draw(cairo_t *cr, const Handles *handles, Grip active, const char *caption, Rect area)
{
    const Appearance *appearance = &handles->appearance;
    const uint32_t selected = handles->selected;
    const double em = appearance->text_size;
    cairo_save(cr);
    draw_glow(cr, handles, selected, centre_of(handles, selected),
              fmax(radius_of(handles, selected), 0.2 * em));
    for (uint32_t i = 0; i < appearance->scene->world.ball_count; i++) {
        if (has_handles(handles, i)) {
            draw_arrow_handle(cr, handles, i);
        }
    }
    const Pen grip = pen_new(appearance_ball_colour(appearance, selected), 1, appearance);
    pen_dot(cr, &grip, locate_rim(handles, selected), 0.3 * em, appearance);

    if (active.kind == GRIP_ARROW) {
        draw_glow(cr, handles, active.ball, locate_ring(handles, active.ball), 0.6 * em);
    }
    if (caption != NULL) {
        draw_caption(cr, handles, active.ball, caption, area);
    }
    cairo_restore(cr);
}
