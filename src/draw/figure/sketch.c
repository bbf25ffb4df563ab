#include "draw/figure/sketch.h"

enum { MAX_LANES = 8, MAX_PARTED_STROKES = 400 };

static void stroke_clear(gpointer data)
{
    Note *note = &((Stroke *)data)->note;
    g_clear_pointer(&note->maths, maths_free);
    g_clear_pointer(&note->brief_maths, maths_free);
    g_clear_pointer(&note->label, label_free);
    g_free(note->text);
    g_free(note->brief_text);
}

Sketch *sketch_new(const Look *look)
{
    Sketch *sketch = g_new(Sketch, 1);
    *sketch = (Sketch){*look, g_array_new(FALSE, FALSE, sizeof(Stroke))};
    g_array_set_clear_func(sketch->strokes, stroke_clear);
    return sketch;
}

void sketch_free(Sketch *sketch)
{
    g_array_unref(sketch->strokes);
    g_free(sketch);
}

void sketch_add(Sketch *sketch, Stroke stroke)
{
    g_array_append_val(sketch->strokes, stroke);
}

Stroke stroke_as_past(Stroke stroke)
{
    stroke.pen.fade = 0.42;
    stroke.pen.dash = DASH_SHORT;
    stroke.pen.width *= 0.8;
    return stroke;
}

Spot spot_mix(Spot from, Spot to, double share)
{
    return (Spot){vec2_mix(from.place, to.place, share), vec2_mix(from.vector, to.vector, share),
                  vec2_mix(from.nudge, to.nudge, share)};
}

Spot stroke_get_arc_spot(const Stroke *angle, double share)
{
    const double start = vec2_degrees(angle->from.vector);
    const double turn = remainder(vec2_degrees(angle->to.vector) - start, 360);
    return (Spot){.place = angle->from.place,
                  .nudge = camera_flip(vec2_polar(angle->radius, start + share * turn))};
}

Rect note_get_box(const Note *note, const Camera *camera)
{
    return rect_around(vec2_add(spot_to_page(note->anchor, camera), note->offset),
                       label_get_size(note->label));
}

typedef struct {
    Vec2 tail, tip;
    double reach;
} Arrow;

static Arrow get_arrow(const Stroke *stroke, const Camera *camera)
{
    return (Arrow){spot_to_page(stroke->from, camera), spot_to_page(stroke->to, camera),
                   pen_get_reach(&stroke->pen)};
}

/* Whether `arrow` runs along `other`, within a lane of it, for all the stretch that they share. */
static bool share_a_line(Arrow arrow, Arrow other, double lane)
{
    const double length = vec2_distance(other.tail, other.tip);
    const Vec2 along = vec2_unit(vec2_sub(other.tip, other.tail));
    const Vec2 tail = vec2_sub(arrow.tail, other.tail);
    const Vec2 tip = vec2_sub(arrow.tip, other.tail);
    const Vec2 ends[] = {{vec2_dot(along, tail), vec2_cross(along, tail)},
                         {vec2_dot(along, tip), vec2_cross(along, tip)}};
    const Vec2 step = vec2_sub(ends[1], ends[0]);
    const double first = CLAMP(ends[0].x, 0, length);
    const double last = CLAMP(ends[1].x, 0, length);
    if (fabs(last - first) < 3 || fabs(step.y) > 0.4 * fabs(step.x)) {
        return false;
    }
    const double slope = step.y / step.x;
    return fabs(ends[0].y + slope * (first - ends[0].x)) < lane &&
           fabs(ends[0].y + slope * (last - ends[0].x)) < lane;
}

/* The first earlier arrow that this one shares a line with, or NULL. The dashes of an axis would
 * muddle those of a dashed arrow, so that counts too. */
static const Stroke *find_hidden(const Sketch *sketch, guint index, Arrow arrow, const Stage *stage)
{
    const Camera *camera = &stage->camera;
    const double nearness = stage->closed ? 0.25 : 0.6;
    const bool is_dashed = sketch_get_stroke(sketch, index)->pen.dash == DASH_SHORT;
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Stroke *stroke = sketch_get_stroke(sketch, i);
        const Arrow other = get_arrow(stroke, camera);
        const bool counts =
            stroke->shape == SHAPE_AXIS ? is_dashed : i < index && stroke_is_arrow(stroke);
        if (counts && share_a_line(arrow, other, nearness * (arrow.reach + other.reach))) {
            return stroke;
        }
    }
    return NULL;
}

static Vec2 find_lane(const Sketch *sketch, guint index, const Stage *stage)
{
    const Camera *camera = &stage->camera;
    const Arrow arrow = get_arrow(sketch_get_stroke(sketch, index), camera);
    const Stroke *hidden = find_hidden(sketch, index, arrow, stage);
    if (hidden == NULL) {
        return vec2(0, 0);
    }
    /* To the side that it leans to, or else downwards. */
    const Arrow other = get_arrow(hidden, camera);
    const Vec2 middle = vec2_mix(arrow.tail, arrow.tip, 0.5);
    Vec2 side = vec2_perpendicular(vec2_unit(vec2_sub(other.tip, other.tail)));
    if (vec2_dot(side, vec2_add(vec2_sub(middle, other.tail), vec2(0.01, 0.1))) < 0) {
        side = vec2_scale(side, -1);
    }
    for (int lane = 2; lane < 2 + MAX_LANES; lane++) {
        const int away = lane % 2 == 0 ? lane / 2 : -(lane / 2);
        const Vec2 shift =
            vec2_scale(side, (arrow.reach + fmax(other.reach, 0.7 * arrow.reach)) * away);
        const Arrow moved = {vec2_add(arrow.tail, shift), vec2_add(arrow.tip, shift), arrow.reach};
        if (find_hidden(sketch, index, moved, stage) == NULL) {
            return shift;
        }
    }
    return vec2(0, 0);
}

static void part_arrows(Sketch *sketch, const Stage *stage)
{
    for (guint i = 0; sketch->strokes->len <= MAX_PARTED_STROKES && i < sketch->strokes->len; i++) {
        Stroke *stroke = sketch_get_stroke(sketch, i);
        if (stroke_is_thin_arrow(stroke)) {
            const Vec2 shift = find_lane(sketch, i, stage);
            stroke->from.nudge = vec2_add(stroke->from.nudge, shift);
            stroke->to.nudge = vec2_add(stroke->to.nudge, shift);
        }
    }
}

static void stretch_axis(Stroke *axis, const Stage *stage, double em)
{
    const Vec2 centre = spot_to_page(axis->from, &stage->camera);
    const Vec2 way = vec2_unit(camera_flip(axis->to.vector));
    const double reach =
        rect_distance(stage->area, centre) + stage->area.width + stage->area.height;
    Vec2 ends[] = {vec2_along(centre, way, -reach), vec2_along(centre, way, reach)};
    if (!rect_clip_segment(rect_inset(stage->area, em / 2), &ends[0], &ends[1])) {
        ends[0] = ends[1] = centre;
    }
    /* It grows outwards from where it was given. */
    axis->old_from = axis->old_to = axis->from;
    axis->from = (Spot){.place = camera_to_table(&stage->camera, ends[0])};
    axis->to = (Spot){.place = camera_to_table(&stage->camera, ends[1])};
}

void sketch_arrange(Sketch *sketch, const Stage *stage)
{
    for (guint i = 0; i < sketch->strokes->len; i++) {
        if (sketch_get_stroke(sketch, i)->shape == SHAPE_AXIS) {
            stretch_axis(sketch_get_stroke(sketch, i), stage, sketch->look.text_size);
        }
    }
    part_arrows(sketch, stage);
}
