#include "draw/diagram/sketch.h"

#include "draw/pen.h"
#include "draw/table/joints.h"
#include "draw/table/table.h"

enum { SPRING_BENDS = 12 };

void sketch_add(Sketch *sketch, Prop prop)
{
    prop.fact = prop.fact != NULL && prop.fact->value != NULL ? prop.fact : NULL;
    if (sketch->prop_count < MOST_PROPS) {
        sketch->props[sketch->prop_count++] = prop;
    }
}

void sketch_add_wall(Sketch *sketch, Vec2 middle, Vec2 inwards, double half_length)
{
    const Vec2 half = vec2_scale(vec2_perpendicular(inwards), half_length);
    sketch_add(sketch, (Prop){PROP_WALL, vec2_add(middle, half), .to = vec2_sub(middle, half)});
}

void sketch_add_angle(Sketch *sketch, Vec2 vertex, double radius, Vec2 from, Vec2 to,
                      const DiagramFact *fact)
{
    if (fact->value == NULL || vec2_length(to) == 0) {
        return;
    }
    const double arc = radius + 1.3 * sketch->em;
    to = vec2_unit(to);
    sketch_add(sketch, (Prop){PROP_GUIDE, vec2_along(vertex, from, radius),
                              .to = vec2_along(vertex, from, arc + sketch->em)});
    sketch_add(sketch,
               (Prop){PROP_ANGLE, vec2_along(vertex, from, arc), vec2_along(vertex, to, arc),
                      vertex, fact, vec2_unit(vec2_add(from, to))});
}

void sketch_move(Sketch *sketch, Vec2 shift)
{
    for (SketchBody *body = sketch->bodies; body < sketch->bodies + MOST_BODIES; body++) {
        body->centre = vec2_add(body->centre, shift);
        body->tail = vec2_add(body->tail, shift);
        body->tip = vec2_add(body->tip, shift);
    }
    for (Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        prop->from = vec2_add(prop->from, shift);
        prop->to = vec2_add(prop->to, shift);
        prop->via = vec2_add(prop->via, shift);
    }
}

/* The point that its fact stands by. */
static Vec2 prop_get_middle(const Prop *prop)
{
    return prop->kind == PROP_ANGLE
               ? vec2_along(prop->via, prop->side, vec2_distance(prop->via, prop->from))
               : vec2_mix(prop->from, prop->to, 0.5);
}

Rect prop_place_fact(const Prop *prop, Vec2 size, double em)
{
    /* An angle too narrow for it has it on the other side of its guide. */
    const Vec2 chord = vec2_sub(prop->to, prop->from), way = vec2_unit(chord);
    if (prop->kind == PROP_ANGLE &&
        vec2_length(chord) < fabs(way.x) * size.x + 0.6 * fabs(way.y) * size.y) {
        const Vec2 out = vec2_unit(vec2_sub(prop->from, prop->via));
        const Vec2 foot = vec2_along(prop->from, out, fmax(0, fabs(out.x) * size.x / 2 - em));
        return rect_beside(vec2_along(foot, way, -em / 5), vec2_scale(way, -1), size);
    }
    return rect_beside(vec2_along(prop_get_middle(prop), prop->side, em / 4), prop->side, size);
}

Rect sketch_cover_props(const Sketch *sketch, Rect extent)
{
    const double em = sketch->em;
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        const double width = 2 * vec2_distance(prop->from, prop->to);
        const bool is_round = prop->kind == PROP_GHOST || prop->kind == PROP_SPARK;
        const Rect box = is_round ? rect_around(prop->from, vec2(width, width))
                                  : rect_between(prop->from, prop->to);
        extent = rect_union(extent, rect_inset(box, prop->kind == PROP_GROUND ? 0 : -0.6 * em));
        if (prop->fact != NULL) {
            extent = rect_union(
                extent,
                prop_place_fact(prop, vec2_scale(prop->fact->size, NOTE_TYPE * em), 2 * em));
        }
    }
    return extent;
}

double sketch_get_underline(const Sketch *sketch, double ground)
{
    double y = ground + sketch->em / 4;
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        if (prop->kind == PROP_MEASURE && prop->fact != NULL && prop->from.y > ground) {
            y = fmax(y, prop->from.y + (0.4 + NOTE_TYPE * prop->fact->size.y) * sketch->em);
        }
    }
    return y;
}

static void paint_rough(cairo_t *cr, const Pen *pen, const Prop *prop, double em)
{
    const int count = (int)fmin(vec2_distance(prop->from, prop->to) / (0.4 * em), 400);
    for (int i = 0; i < count; i++) {
        const Vec2 root = vec2_mix(prop->from, prop->to, (i + 0.5) / count);
        pen_line(cr, pen, root, vec2_add(root, vec2(-0.25 * em, 0.3 * em)));
    }
}

static void paint_spring(cairo_t *cr, const Pen *pen, const Prop *prop, double em)
{
    const Vec2 across = vec2_perpendicular(vec2_unit(vec2_sub(prop->to, prop->from)));
    Vec2 last = prop->from;
    for (int bend = 0; bend <= SPRING_BENDS; bend++) {
        const Vec2 next =
            bend == SPRING_BENDS
                ? prop->to
                : vec2_along(vec2_mix(prop->from, prop->to, (bend + 0.5) / SPRING_BENDS), across,
                             (bend % 2 == 0 ? 0.55 : -0.55) * em);
        pen_line(cr, pen, last, next);
        last = next;
    }
}

static void paint_curve(cairo_t *cr, const Pen *pen, const Prop *prop)
{
    cairo_save(cr);
    cairo_new_path(cr);
    if (prop->kind == PROP_ANGLE) {
        const Vec2 from = vec2_sub(prop->from, prop->via), to = vec2_sub(prop->to, prop->via);
        (vec2_cross(from, to) > 0 ? cairo_arc : cairo_arc_negative)(
            cr, prop->via.x, prop->via.y, vec2_length(from), atan2(from.y, from.x),
            atan2(to.y, to.x));
    } else {
        const Vec2 bulge = vec2_sub(prop->via, vec2_mix(prop->from, prop->to, 0.5));
        const Vec2 first = vec2_along(vec2_mix(prop->from, prop->to, 1.0 / 3), bulge, 4.0 / 3);
        const Vec2 second = vec2_along(vec2_mix(prop->from, prop->to, 2.0 / 3), bulge, 4.0 / 3);
        cairo_move_to(cr, prop->from.x, prop->from.y);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, prop->to.x, prop->to.y);
    }
    pen_use(cr, pen);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_prop(cairo_t *cr, const Prop *prop, const Appearance *appearance)
{
    const Palette *palette = appearance->palette;
    const Pen thin = pen_new(palette->faint_ink, 1.3, appearance);
    const Pen dashed = {thin.colour, thin.width, .dash = DASH_SHORT};
    const Pen firm = pen_new(palette->ink, 1.6, appearance);
    Pen pen = thin;
    switch (prop->kind) {
    case PROP_ROUGH:
        paint_rough(cr, &thin, prop, appearance->text_size);
        G_GNUC_FALLTHROUGH;
    case PROP_GROUND:
        pen = pen_new(colour_mix(palette->paper, palette->faint_ink, 0.55), 1.8, appearance);
        break;
    case PROP_WALL:
        table_draw_wall(cr, prop->from, prop->to, appearance);
        return;
    case PROP_STRING:
        pen = firm;
        break;
    case PROP_SPRING:
        paint_spring(cr, &firm, prop, appearance->text_size);
        return;
    case PROP_FORCE:
        pen = firm;
        pen.head = HEAD_BLOCK;
        break;
    case PROP_GUIDE:
        pen = dashed;
        break;
    case PROP_NORMAL:
        pen = (Pen){palette->normal, thin.width, .dash = DASH_LONG};
        break;
    case PROP_PATH:
    case PROP_ANGLE:
        paint_curve(cr, prop->kind == PROP_PATH ? &dashed : &thin, prop);
        return;
    case PROP_GHOST:
        pen_circle(cr, &dashed, prop->from, vec2_distance(prop->from, prop->to));
        return;
    case PROP_SPARK:
        return; /* it lies on the bodies */
    case PROP_MEASURE:
        pen.head = HEAD_OPEN;
        pen_line(cr, &pen, prop_get_middle(prop), prop->from);
        pen_line(cr, &pen, prop_get_middle(prop), prop->to);
        return;
    }
    if (vec2_distance(prop->from, prop->to) > 0) {
        pen_line(cr, &pen, prop->from, prop->to);
    }
}

static void paint_joints(cairo_t *cr, const Sketch *sketch, const Diagram *diagram, unsigned moment,
                         const Appearance *appearance)
{
    for (unsigned a = 0; a < diagram->body_count; a++) {
        for (unsigned b = a + 1; b < diagram->body_count; b++) {
            const SketchBody *first = &sketch->bodies[a], *second = &sketch->bodies[b];
            const Vec2 apart = vec2_sub(second->centre, first->centre);
            if (diagram_joins(diagram, moment, a, b) && diagram->bodies[a].look == LOOK_BALL &&
                diagram->bodies[b].look == LOOK_BALL &&
                vec2_length(apart) < 1.06 * (first->radius + second->radius)) {
                joints_draw_dab(cr, vec2_along(first->centre, vec2_unit(apart), first->radius),
                                vec2_unit(apart), vec2(first->radius, second->radius), 0,
                                appearance);
            }
        }
    }
}

void sketch_paint(cairo_t *cr, const Sketch *sketch, const Diagram *diagram, unsigned moment,
                  const Appearance *appearance)
{
    const Prop *end = sketch->props + sketch->prop_count;
    for (const Prop *prop = sketch->props; prop < end; prop++) {
        paint_prop(cr, prop, appearance);
    }
    for (unsigned i = 0; i < diagram->body_count; i++) {
        const SketchBody *body = &sketch->bodies[i];
        if (appearance_is_highlighted(appearance, diagram->bodies[i].mass.quantity)) {
            const Pen glow = pen_new(appearance->palette->highlight, 10, appearance);
            pen_circle(cr, &glow, body->centre, body->radius);
        }
        path_circle(cr, body->centre, body->radius);
        colour_use(cr, appearance->palette->paper, 1);
        cairo_fill(cr); /* the ball is tinted, and its path would show through */
        pen_body(cr, diagram->bodies[i].look, body->centre, body->radius,
                 appearance_ball_colour(appearance, diagram->bodies[i].ball), 0, appearance);
    }
    paint_joints(cr, sketch, diagram, moment, appearance);
    for (const Prop *prop = sketch->props; prop < end; prop++) {
        if (prop->kind == PROP_SPARK) {
            joints_draw_spark(cr, prop->from, vec2_distance(prop->from, prop->to), appearance);
        }
    }
}
