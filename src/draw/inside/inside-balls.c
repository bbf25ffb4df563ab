/* The balls, side by side and flattened where they meet, with their velocities and forces. */
#include "draw/inside/inside-parts.h"
#include "draw/labels/label.h"
#include "draw/pen.h"
#include "draw/typeset/typeset.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* Shares of the larger radius as it is drawn. */
#define LEAST_RADIUS 0.75
#define FLAT_HALF_HEIGHT 0.58

typedef struct {
    const InsideFigure *figure;
    Rect area;
    Vec2 contact;
    double radius; /* of the larger ball */
    double flat;   /* half the height of the face where they meet */
} BallLayout;

static double get_radius(const BallLayout *layout, uint32_t body)
{
    const Collision *collision = layout->figure->working->collision;
    const double largest =
        fmax(collision->balls[0].radius, collision->balls[collision->ball_count - 1].radius);
    return layout->radius * fmax(LEAST_RADIUS, collision->balls[body].radius / largest);
}

/* −1 on the left, and 1 on the right. A wall is the second body. */
static double get_side(const BallLayout *layout, uint32_t body)
{
    return body == 0 ? -layout->figure->way : layout->figure->way;
}

/* The point is the middle of the label's edge that faces the contact. */
static void write_beside(cairo_t *cr, const BallLayout *layout, Label *label, Vec2 point,
                         double side)
{
    const Vec2 size = label_get_size(label);
    const Rect box = rect_around(vec2(point.x + side * size.x / 2, point.y), size);
    label_draw(cr, label, rect_centre(rect_keep_inside(box, layout->area)), 0, BACKING_NONE,
               &layout->figure->appearance);
    label_free(label);
}

static Label *value_label_new(const InsideFigure *figure, uint32_t body, double value,
                              const char *unit)
{
    const Collision *collision = figure->working->collision;
    const uint32_t ball = body < collision->ball_count ? collision->balls[body].ball + 1 : 0;
    g_autoptr(Maths) maths =
        maths_tag(MATHS(MATHS_ROW, digits_to_maths(value, figure->working->style),
                        maths_leaf(MATHS_UNIT, unit)),
                  quantity_id(QUANTITY_VELOCITY_CHANGE, ball, false));
    return label_new_maths(maths, MATHS_SCALE * figure->appearance.text_size);
}

static void draw_force(cairo_t *cr, const BallLayout *layout, uint32_t body, double edge,
                       Colour colour, const char *name)
{
    const InsideFigure *figure = layout->figure;
    const double em = figure->appearance.text_size;
    const double side = get_side(layout, body);
    const double longest = fmin(9 * em, layout->area.width / 2 - 2 * layout->radius - em / 2);
    const double most = fmax(figure->spring.peak_force, figure->first.peak_force);
    const Vec2 tail = vec2(edge + side * em / 4, layout->contact.y);
    Pen pen = pen_new(colour, 1.9, &figure->appearance);
    pen.head = HEAD_BLOCK;
    if (figure->now.force > 0) {
        pen_line(cr, &pen, tail, vec2(tail.x + side * longest * figure->now.force / most, tail.y));
    }
    const double x = tail.x + side * em / 3;
    write_beside(cr, layout, value_label_new(figure, body, figure->now.force, "N"),
                 vec2(x, tail.y - 1.4 * em), side);
    const double room = layout->area.width / 2 - fabs(x - rect_centre(layout->area).x);
    g_autofree char *fitted = label_dup_fitted(name, CAPTION_SCALE * em, false, fmax(room, 5 * em));
    write_beside(cr, layout, label_new_text(fitted, CAPTION_SCALE * em, false, colour),
                 vec2(x, tail.y + 1.4 * em), side);
}

/* Each arrow keeps to its own side of the contact, whichever way it points. */
static void draw_velocity(cairo_t *cr, const BallLayout *layout, uint32_t body)
{
    const InsideFigure *figure = layout->figure;
    const Spring *spring = &figure->spring;
    const double em = figure->appearance.text_size;
    const double side = get_side(layout, body);
    const double top = fmax(fmax(fabs(spring->before[0]), fabs(spring->before[1])),
                            fmax(fabs(spring->after[0]), fabs(spring->after[1])));
    const double half = 0.8 * layout->radius * figure->now.velocities[body] / top;
    const Vec2 middle = vec2(layout->contact.x + side * 0.9 * layout->radius, layout->area.y + em);
    const Pen pen = pen_for_velocity(inside_figure_get_colour(figure, body), &figure->appearance);
    if (half != 0) {
        pen_line(cr, &pen, vec2(middle.x - half, middle.y), vec2(middle.x + half, middle.y));
    }
    write_beside(cr, layout, value_label_new(figure, body, figure->now.velocities[body], "m/s"),
                 vec2(middle.x + side * (fabs(half) + em / 2), middle.y), side);
}

static char *dup_name(const InsideFigure *figure, uint32_t body)
{
    const Collision *collision = figure->working->collision;
    return working_dup_body_name(collision, figure->working->names, collision->balls[body].ball,
                                 AS_TITLE);
}

static void draw_ball(cairo_t *cr, const BallLayout *layout, uint32_t body)
{
    const InsideFigure *figure = layout->figure;
    const Appearance *appearance = &figure->appearance;
    const Colour colour = inside_figure_get_colour(figure, body);
    const Pen rim = pen_new(colour, 2.4, appearance);
    const double side = get_side(layout, body);
    const double radius = get_radius(layout, body);
    const double cut = asin(layout->flat / radius);
    const double facing = side < 0 ? 0 : G_PI;
    const Vec2 centre =
        vec2(layout->contact.x + side * (radius * cos(cut) + rim.width / 2), layout->contact.y);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, facing + cut, facing + 2 * G_PI - cut);
    cairo_close_path(cr);
    pen_fill(cr, &rim, colour, 0.12);

    const double edge = centre.x + side * radius;
    g_autofree char *mass =
        inside_figure_dup_value(figure, figure->working->collision->balls[body].mass, "kg");
    g_autoptr(Label) full = label_new_text(mass, appearance->text_size, true, colour);
    const double fit = fmin(1, 1.2 * radius / label_get_size(full).x);
    g_autoptr(Label) label = label_new_text(mass, fit * appearance->text_size, true, colour);
    label_draw(cr, label, vec2((edge + layout->contact.x) / 2, centre.y), 0, BACKING_NONE,
               appearance);
    g_autofree char *name = dup_name(figure, body);
    draw_force(cr, layout, body, edge, colour, name);
    draw_velocity(cr, layout, body);
}

static void draw_wall(cairo_t *cr, const BallLayout *layout)
{
    enum { HATCHES = 10 };
    const Appearance *appearance = &layout->figure->appearance;
    const Pen face = pen_new(appearance->palette->ink, 2.4, appearance);
    const Pen hatch = pen_new(appearance->palette->faint_ink, 1.2, appearance);
    const double side = get_side(layout, 1);
    const double pitch = 2 * layout->radius / HATCHES;
    const Vec2 top =
        vec2(layout->contact.x + side * face.width / 2, layout->contact.y - layout->radius);
    for (int i = 0; i < HATCHES; i++) {
        pen_line(cr, &hatch, vec2(top.x, top.y + (i + 1) * pitch),
                 vec2(top.x + side * pitch, top.y + i * pitch));
    }
    pen_line(cr, &face, top, vec2(top.x, top.y + 2 * layout->radius));
    draw_force(cr, layout, 1, top.x + side * pitch, face.colour, _("Wall"));
}

void inside_balls_draw(cairo_t *cr, const InsideFigure *figure, Rect area)
{
    const Appearance *appearance = &figure->appearance;
    const double em = appearance->text_size;
    const double radius = fmin((area.height - 2.9 * em) / 2, area.width / 8);
    /* A real squash may be too slight to see, so a longer contact only flattens them somewhat more.
     * The flat of a disc grows as the root of its depth. */
    const double softness = figure->spring.contact_time / figure->first.contact_time;
    const double deepest = FLAT_HALF_HEIGHT * radius * 1.2 * softness / (0.2 + softness);
    const BallLayout layout = {
        .figure = figure,
        .area = area,
        .contact = vec2(rect_centre(area).x, area.y + 1.9 * em + radius),
        .radius = radius,
        .flat = deepest * sqrt(figure->now.squash / figure->spring.squash),
    };
    for (uint32_t body = 0; body < figure->spring.body_count; body++) {
        draw_ball(cr, &layout, body);
    }
    if (figure->spring.body_count == 1) {
        draw_wall(cr, &layout);
    }
    g_autofree char *squash = inside_figure_dup_value(figure, figure->now.squash, "m");
    g_autofree char *caption = g_strdup_printf(_("squash %s, not to scale"), squash);
    label_write(cr, caption, rect_far_corner(area), vec2(1, 0.8), appearance->palette->faint_ink,
                appearance);
}
