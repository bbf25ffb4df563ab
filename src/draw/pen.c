#include "draw/pen.h"

#define VIEW_MARGIN 64.0

Rect path_get_view(cairo_t *cr)
{
    Vec2 corner;
    Vec2 far_corner;
    cairo_clip_extents(cr, &corner.x, &corner.y, &far_corner.x, &far_corner.y);
    return rect_inset(rect_between(corner, far_corner), -VIEW_MARGIN);
}

static void line_to(cairo_t *cr, Vec2 point)
{
    cairo_line_to(cr, point.x, point.y);
}

/* Of a circle far larger than the view, only the piece of rim that passes it, closed behind. */
static void path_huge_circle(cairo_t *cr, Vec2 centre, double radius, Vec2 eye, double sight)
{
    enum { PIECES = 24 };
    const Vec2 outward = vec2_unit(vec2_sub(eye, centre));
    const Vec2 along = vec2_perpendicular(outward);
    const Vec2 rim = vec2_along(eye, outward, radius - vec2_distance(eye, centre));
    for (int i = -PIECES; i <= PIECES; i++) {
        const double across = sight * i / PIECES;
        const double sag = across * across / (radius + sqrt(radius * radius - across * across));
        line_to(cr, vec2_along(vec2_along(rim, along, across), outward, -sag));
    }
    const Vec2 behind = vec2_along(eye, outward, -2 * sight);
    line_to(cr, vec2_along(behind, along, sight));
    line_to(cr, vec2_along(behind, along, -sight));
}

void path_circle(cairo_t *cr, Vec2 centre, double radius)
{
    const Rect view = path_get_view(cr);
    const Vec2 eye = rect_centre(view);
    const double sight = hypot(view.width, view.height) / 2;
    if (rect_distance(view, centre) > radius) {
        return;
    }
    cairo_new_sub_path(cr);
    if (vec2_distance(eye, centre) + sight < radius) {
        path_rect(cr, view);
    } else if (radius > 4 * sight) {
        path_huge_circle(cr, centre, radius, eye, sight);
    } else {
        cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    }
    cairo_close_path(cr);
}

void path_rect(cairo_t *cr, Rect rect)
{
    const Rect seen = rect_crop(rect, path_get_view(cr));
    cairo_rectangle(cr, seen.x, seen.y, seen.width, seen.height);
}

void path_rounded_rect(cairo_t *cr, Rect rect, double radius)
{
    const Vec2 near = rect_corner(rect_inset(rect, radius));
    const Vec2 far = rect_far_corner(rect_inset(rect, radius));
    cairo_new_sub_path(cr);
    cairo_arc(cr, far.x, far.y, radius, 0, G_PI_2);
    cairo_arc(cr, near.x, far.y, radius, G_PI_2, G_PI);
    cairo_arc(cr, near.x, near.y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, far.x, near.y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

Pen pen_new(Colour colour, double weight, const Appearance *appearance)
{
    return (Pen){.colour = colour, .width = weight * appearance->text_size / DEFAULT_TEXT_SIZE};
}

Pen pen_for_quantity(QuantityId quantity, double weight, const Appearance *appearance)
{
    return pen_new(appearance_quantity_colour(appearance, quantity), weight, appearance);
}

Pen pen_for_velocity(Colour colour, const Appearance *appearance)
{
    Pen pen = pen_new(colour, 4, appearance);
    pen.head = HEAD_SOLID;
    return pen;
}

double pen_get_reach(const Pen *pen)
{
    switch (pen->head) {
    case HEAD_NONE:
        return pen->width / 2;
    case HEAD_BLOCK:
        return 5.5 * pen->width;
    default:
        return 1.2 * pen->width + 2.4;
    }
}

void pen_use(cairo_t *cr, const Pen *pen)
{
    static const struct {
        double lengths[4]; /* in widths */
        int count;
    } PATTERNS[] = {
        [DASH_LONG] = {{7, 4.5}, 2},
        [DASH_LONG_AND_DOT] = {{9, 3, 1.5, 3}, 4},
        [DASH_SHORT] = {{2.4, 1.4}, 2},
        [DASH_DOTS] = {{0, 2.2}, 2},
    };
    double lengths[4];
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        lengths[i] = PATTERNS[pen->dash].lengths[i] * pen->width;
    }
    cairo_set_dash(cr, lengths, PATTERNS[pen->dash].count, 0);
    cairo_set_line_cap(cr, pen->dash == DASH_DOTS ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, pen->width);
    colour_use(cr, pen->colour, 1 - pen->fade);
}

void pen_fill(cairo_t *cr, const Pen *pen, Colour colour, double alpha)
{
    colour_use(cr, colour, alpha);
    cairo_fill_preserve(cr);
    pen_use(cr, pen);
    cairo_stroke(cr);
}

/* One side of an arrow's outline, as distances back from the tip and out from the line. */
static void path_mirrored(cairo_t *cr, Vec2 tip, Vec2 direction, const Vec2 *side, int count)
{
    const Vec2 across = vec2_perpendicular(direction);
    cairo_new_sub_path(cr);
    for (int i = -count; i <= count; i++) {
        const Vec2 corner = i == 0 ? vec2(0, 0) : side[ABS(i) - 1];
        line_to(cr, vec2_along(vec2_along(tip, direction, -corner.x), across,
                               i < 0 ? -corner.y : corner.y));
    }
}

/* `head` is its length and half its width; `length` is that of the whole arrow. */
static void draw_head(cairo_t *cr, const Pen *pen, Vec2 tip, Vec2 direction, Vec2 head,
                      double length)
{
    cairo_set_dash(cr, NULL, 0, 0);
    if (pen->head == HEAD_SOLID) {
        path_mirrored(cr, tip, direction, (Vec2[]){head, {0.8 * head.x, 0}}, 2);
        cairo_fill(cr);
    } else if (pen->head == HEAD_OPEN) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        path_mirrored(cr, vec2_along(tip, direction, -pen->width / 2), direction,
                      (Vec2[]){{0.7 * head.x, head.y}}, 1);
        cairo_stroke(cr);
    } else {
        const double neck = 0.42 * head.y;
        path_mirrored(cr, tip, direction, (Vec2[]){head, {head.x, neck}, {length, neck}}, 3);
        cairo_close_path(cr);
        cairo_stroke_preserve(cr);
        colour_use(cr, pen->colour, 0.3 * (1 - pen->fade));
        cairo_fill(cr);
    }
}

void pen_line(cairo_t *cr, const Pen *pen, Vec2 from, Vec2 to)
{
    if (!rect_clip_segment(path_get_view(cr), &from, &to)) {
        return;
    }
    const double length = vec2_distance(from, to);
    const Vec2 direction = vec2_unit(vec2_sub(to, from));
    /* A short arrow keeps its true length, and its head shrinks to fit. */
    const double slenderness = pen->head == HEAD_BLOCK ? 1.4 : 2.5;
    const double reach = fmin(pen_get_reach(pen), 0.85 * length / slenderness);
    const Vec2 head = vec2(slenderness * reach, reach);

    cairo_save(cr);
    pen_use(cr, pen);
    if (pen->head != HEAD_BLOCK) {
        const double under_head = pen->head == HEAD_SOLID  ? 0.75 * head.x
                                  : pen->head == HEAD_OPEN ? fmin(pen->width / 2, length)
                                                           : 0;
        cairo_new_path(cr);
        line_to(cr, from);
        line_to(cr, vec2_along(to, direction, -under_head));
        cairo_stroke(cr);
    }
    if (pen->head != HEAD_NONE && length > 0.5) {
        draw_head(cr, pen, to, direction, head, length);
    }
    cairo_restore(cr);
}

Vec2 pen_arrow_within(cairo_t *cr, const Pen *pen, Vec2 from, Vec2 to, Rect area)
{
    const double reach = pen_get_reach(pen);
    Vec2 start = from;
    Vec2 tip = to;
    if (rect_contains(area, to) || !rect_contains(area, from) ||
        !rect_clip_segment(area, &start, &tip) || vec2_distance(from, tip) < 4.5 * reach) {
        pen_line(cr, pen, from, to);
        return to;
    }
    const Vec2 way = vec2_unit(vec2_sub(to, from));
    const Vec2 slant = vec2_along(vec2_perpendicular(way), way, 0.4);
    const Vec2 cuts[] = {vec2_along(tip, way, -4.2 * reach), vec2_along(tip, way, -3.3 * reach)};
    const Pen shaft = {pen->colour, pen->width, .fade = pen->fade};
    const Pen slash = {pen->colour, 0.55 * pen->width, .fade = pen->fade};
    pen_line(cr, &shaft, from, cuts[0]);
    pen_line(cr, pen, cuts[1], tip);
    for (int i = 0; i < 2; i++) {
        pen_line(cr, &slash, vec2_along(cuts[i], slant, -reach), vec2_along(cuts[i], slant, reach));
    }
    return tip;
}

void pen_circle(cairo_t *cr, const Pen *pen, Vec2 centre, double radius)
{
    cairo_save(cr);
    pen_use(cr, pen);
    path_circle(cr, centre, radius);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void fill_circle(cairo_t *cr, Vec2 centre, double radius, Colour colour, double alpha)
{
    colour_use(cr, colour, alpha);
    path_circle(cr, centre, radius);
    cairo_fill(cr);
}

void pen_dot(cairo_t *cr, const Pen *pen, Vec2 centre, double radius, const Appearance *appearance)
{
    fill_circle(cr, centre, 1.35 * radius, appearance->palette->paper, 1 - pen->fade);
    fill_circle(cr, centre, radius, pen->colour, 1 - pen->fade);
}

#define TINT 0.12
#define WHEEL 0.24 /* of a cart's radius */

static bool is_speck(double radius, const Appearance *appearance)
{
    return radius < 0.3 * appearance->text_size;
}

void pen_ball_face(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
                   const Appearance *appearance)
{
    /* It is see-through, so that an overlap shows. */
    fill_circle(cr, centre, fmax(radius, appearance->text_size / 8), colour,
                (is_speck(radius, appearance) ? 1 : TINT) * (1 - fade));
}

static Pen new_rim_pen(double radius, Colour colour, double fade, const Appearance *appearance)
{
    Pen rim = pen_new(colour, CLAMP(1 + radius / appearance->text_size, 1.4, 2.4), appearance);
    rim.fade = fade;
    return rim;
}

void pen_ball_rim(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
                  const Appearance *appearance)
{
    const Pen rim = new_rim_pen(radius, colour, fade, appearance);
    if (!is_speck(radius, appearance)) {
        pen_circle(cr, &rim, centre, radius - rim.width / 2);
    }
}

void pen_ball(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
              const Appearance *appearance)
{
    pen_ball_face(cr, centre, radius, colour, fade, appearance);
    pen_ball_rim(cr, centre, radius, colour, fade, appearance);
}

BodyShape look_get_shape(Look look, Vec2 centre, double radius)
{
    const double wheel = look == LOOK_CART ? WHEEL * radius : 0, axle = centre.y + radius - wheel;
    return (BodyShape){
        {centre.x - radius, centre.y - radius + wheel, 2 * radius, 2 * radius - 2.5 * wheel},
        {{centre.x - 0.55 * radius, axle}, {centre.x + 0.55 * radius, axle}},
        wheel};
}

void pen_body(cairo_t *cr, Look look, Vec2 centre, double radius, Colour colour, double fade,
              const Appearance *appearance)
{
    if (look == LOOK_BALL || is_speck(radius, appearance)) {
        pen_ball(cr, centre, radius, colour, fade, appearance);
        return;
    }
    const Pen rim = new_rim_pen(radius, colour, fade, appearance);
    const BodyShape shape = look_get_shape(look, centre, radius);
    const Rect box = rect_crop(rect_inset(shape.box, rim.width / 2), path_get_view(cr));
    cairo_save(cr);
    cairo_new_path(cr);
    path_rounded_rect(cr, box, fmin(box.width, box.height) / 16);
    pen_fill(cr, &rim, colour, TINT * (1 - fade));
    for (int i = 0; i < 2 && shape.wheel > 0; i++) {
        fill_circle(cr, shape.hubs[i], shape.wheel, colour, 1 - fade);
        fill_circle(cr, shape.hubs[i], shape.wheel / 3, appearance->palette->paper, 1 - fade);
    }
    cairo_restore(cr);
}

void pen_handle(cairo_t *cr, Vec2 centre, Colour colour, const Appearance *appearance)
{
    const Pen ring = pen_new(colour, 2, appearance);
    fill_circle(cr, centre, 0.95 * appearance->text_size, colour, 0.16);
    fill_circle(cr, centre, 0.42 * appearance->text_size, appearance->palette->paper, 1);
    pen_circle(cr, &ring, centre, 0.42 * appearance->text_size);
}

void pen_centre_of_mass(cairo_t *cr, Vec2 centre, const Appearance *appearance)
{
    const double radius = 0.5 * appearance->text_size;
    const Pen rim = pen_new(appearance->palette->ink, 1.5, appearance);
    if (!rect_contains(path_get_view(cr), centre)) {
        return;
    }
    fill_circle(cr, centre, radius, appearance->palette->paper, 1);
    colour_use(cr, rim.colour, 1);
    for (int quarter = 0; quarter < 4; quarter += 2) {
        cairo_move_to(cr, centre.x, centre.y);
        cairo_arc(cr, centre.x, centre.y, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
    }
    cairo_fill(cr);
    pen_circle(cr, &rim, centre, radius);
}
