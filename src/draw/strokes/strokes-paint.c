#include "draw/labels/placer.h"
#include "draw/strokes/strokes.h"

enum { ARC_PIECES = 32 };

/* The stroke as it is part of the way through its entrance. */
static Stroke enter(const Stroke *stroke, double phase)
{
    const double share = phase * phase * (3 - 2 * phase);
    Stroke now = *stroke;
    if (phase >= 1 || stroke->entrance == ENTER_AT_ONCE) {
        return now;
    }
    if (stroke->entrance == ENTER_FADING) {
        now.pen.fade = 1 - share * (1 - stroke->pen.fade);
    } else if (stroke->entrance == ENTER_GROWING) {
        now.to = spot_mix(stroke->from, stroke->to, share);
    } else {
        now.from = spot_mix(stroke->old_from, stroke->from, share);
        now.to = spot_mix(stroke->old_to, stroke->to, share);
    }
    return now;
}

static void paint_overlap(cairo_t *cr, const Stroke *stroke, const Camera *camera)
{
    cairo_save(cr);
    path_circle(cr, camera_to_page(camera, stroke->from.place), stroke->radius * camera->scale);
    cairo_clip(cr);
    path_circle(cr, camera_to_page(camera, stroke->to.place), stroke->other_radius * camera->scale);
    colour_use(cr, stroke->pen.colour, 0.22);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* A right angle gets the square that marks it in a textbook. */
static void paint_angle(cairo_t *cr, const Stroke *stroke, const Camera *camera)
{
    const Vec2 corner = camera_to_page(camera, stroke->from.place);
    const Vec2 arms[] = {stroke_get_arc_spot(stroke, 0).nudge,
                         stroke_get_arc_spot(stroke, 1).nudge};
    if (!rect_contains(path_get_view(cr), corner)) {
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_move_to(cr, 0, 0);
    if (fabs(vec2_dot(vec2_unit(arms[0]), vec2_unit(arms[1]))) < 1e-6) {
        cairo_rel_line_to(cr, arms[0].x / G_SQRT2, arms[0].y / G_SQRT2);
        cairo_rel_line_to(cr, arms[1].x / G_SQRT2, arms[1].y / G_SQRT2);
        cairo_line_to(cr, arms[1].x / G_SQRT2, arms[1].y / G_SQRT2);
    } else {
        for (int i = 0; i <= ARC_PIECES; i++) {
            const Vec2 point = stroke_get_arc_spot(stroke, (double)i / ARC_PIECES).nudge;
            cairo_line_to(cr, point.x, point.y);
        }
    }
    cairo_close_path(cr);
    pen_fill(cr, &stroke->pen, stroke->pen.colour, 0.1 * (1 - stroke->pen.fade));
    cairo_restore(cr);
}

static void paint_stroke(cairo_t *cr, const Stroke *stroke, const Camera *camera,
                         const Appearance *appearance)
{
    const Vec2 from = spot_to_page(stroke->from, camera);
    switch (stroke->shape) {
    case SHAPE_BALL:
        pen_ball_rim(cr, from, stroke->radius * camera->scale, stroke->pen.colour, 0, appearance);
        break;
    case SHAPE_OVERLAP:
        break;
    case SHAPE_ANGLE:
        paint_angle(cr, stroke, camera);
        break;
    case SHAPE_DOT:
        pen_dot(cr, &stroke->pen, from, stroke->pen.width, appearance);
        break;
    case SHAPE_CENTRE_OF_MASS:
        pen_centre_of_mass(cr, from, appearance);
        break;
    case SHAPE_HANDLE:
        /* See-through, so that the head of its arrow shows. */
        pen_ball(cr, from, 0.9 * appearance->text_size, stroke->pen.colour, 0, appearance);
        break;
    default:
        pen_line(cr, &stroke->pen, from, spot_to_page(stroke->to, camera));
    }
}

static void paint_glow(cairo_t *cr, const Stroke *stroke, const Camera *camera,
                       const Appearance *appearance)
{
    const Pen glow =
        pen_new(appearance->palette->highlight, stroke_is_arrow(stroke) ? 17 : 10, appearance);
    Vec2 from = spot_to_page(stroke->from, camera);
    Vec2 to = spot_to_page(stroke->to, camera);
    if (stroke->shape == SHAPE_BALL) {
        pen_circle(cr, &glow, from, stroke->radius * camera->scale);
        return;
    }
    if (stroke->shape != SHAPE_LINE && stroke->shape != SHAPE_AXIS) {
        to = from;
    }
    if (rect_clip_segment(path_get_view(cr), &from, &to)) {
        pen_use(cr, &glow);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        cairo_stroke(cr);
    }
}

/* A label that had to stand off is tied to its subject by a hairline. */
static void paint_note(cairo_t *cr, const Stroke *stroke, const Camera *camera, double fade,
                       const Appearance *appearance)
{
    const Note *note = &stroke->note;
    const Rect box = note_get_box(note, camera);
    const Vec2 anchor = spot_to_page(note->anchor, camera);
    const double em = appearance->text_size;
    if (rect_distance(box, anchor) > LEADER_GAP * em) {
        Pen leader = pen_new(stroke->pen.colour, 0.9, appearance);
        leader.fade = 0.25 + 0.75 * fade;
        pen_line(cr, &leader, anchor, rect_clamp(rect_inset(box, -em / 8), anchor));
    }
    label_draw(cr, note->label, rect_centre(box), fade, note->backing, appearance);
}

static void add_hotspot(Hotspots *hotspots, const Stroke *stroke, const Camera *camera)
{
    const Vec2 from = spot_to_page(stroke->from, camera);
    if (stroke->shape == SHAPE_LINE || stroke->shape == SHAPE_AXIS) {
        hotspots_add_line(hotspots, from, spot_to_page(stroke->to, camera), stroke->quantity);
    } else if (stroke->shape == SHAPE_DOT) {
        hotspots_add_line(hotspots, from, from, stroke->quantity);
    }
}

/* A label never travels with its stroke: it appears where it will stay. */
static double get_label_fade(const Stroke *stroke, double phase, double least)
{
    return stroke->entrance == ENTER_AT_ONCE ? least : CLAMP(2 - 2 * phase, least, 1);
}

/* Rims and lines break off under a label, as a draughtsman would break them. */
static void clip_out_labels(cairo_t *cr, const Strokes *strokes, const Camera *camera, double phase,
                            double label_fade)
{
    const Rect view = path_get_view(cr);
    cairo_rectangle(cr, floor(view.x), floor(view.y), ceil(view.width), ceil(view.height));
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        if (stroke->note.label != NULL && get_label_fade(stroke, phase, label_fade) < 0.6) {
            const Rect box = rect_inset(note_get_box(&stroke->note, camera), -1);
            path_rect(cr, (Rect){round(box.x), round(box.y), round(box.width), round(box.height)});
        }
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

/* The first strokes matter most, so they go on top. */
static void paint_strokes(cairo_t *cr, const Strokes *strokes, const Camera *camera, double phase,
                          Hotspots *hotspots)
{
    for (StrokeShape shape = SHAPE_BALL; shape < SHAPE_COUNT; shape++) {
        for (guint i = strokes->items->len; i-- > 0;) {
            if (strokes_get_stroke(strokes, i)->shape == shape) {
                const Stroke now = enter(strokes_get_stroke(strokes, i), phase);
                paint_stroke(cr, &now, camera, &strokes->appearance);
                add_hotspot(hotspots, &now, camera);
            }
        }
    }
}

void strokes_paint(cairo_t *cr, const Strokes *strokes, const Camera *camera, double phase,
                   double label_fade, Hotspots *hotspots)
{
    const Appearance *appearance = &strokes->appearance;
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke now = enter(strokes_get_stroke(strokes, i), phase);
        if (now.shape == SHAPE_BALL) {
            pen_ball_face(cr, spot_to_page(now.from, camera), now.radius * camera->scale,
                          now.pen.colour, 0, appearance);
        } else if (now.shape == SHAPE_OVERLAP) {
            paint_overlap(cr, &now, camera);
        }
        if (appearance_is_highlighted(appearance, now.quantity)) {
            paint_glow(cr, &now, camera, appearance);
        }
    }
    cairo_save(cr);
    clip_out_labels(cr, strokes, camera, phase, label_fade);
    paint_strokes(cr, strokes, camera, phase, hotspots);
    cairo_restore(cr);
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        if (stroke->note.label != NULL) {
            paint_note(cr, stroke, camera, get_label_fade(stroke, phase, label_fade), appearance);
            hotspots_add_box(hotspots, note_get_box(&stroke->note, camera), stroke->quantity);
        }
    }
}
