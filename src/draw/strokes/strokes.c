#include "draw/strokes/strokes.h"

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

Strokes *strokes_new(const Appearance *appearance)
{
    Strokes *strokes = g_new(Strokes, 1);
    *strokes = (Strokes){*appearance, g_array_new(FALSE, FALSE, sizeof(Stroke))};
    g_array_set_clear_func(strokes->items, stroke_clear);
    return strokes;
}

void strokes_free(Strokes *strokes)
{
    g_array_unref(strokes->items);
    g_free(strokes);
}

void strokes_add(Strokes *strokes, Stroke stroke)
{
    g_array_append_val(strokes->items, stroke);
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

static bool is_impulse(const Stroke *stroke)
{
    return stroke_is_arrow(stroke) && stroke->quantity.kind == QUANTITY_IMPULSE && !stroke->is_key;
}

/* The first earlier arrow that this one shares a line with, or NULL. The dashes of an axis would
 * muddle those of a dashed arrow, so that counts too. */
static const Stroke *find_hidden(const Strokes *strokes, guint index, Arrow arrow,
                                 const LabelArea *label_area)
{
    const Camera *camera = &label_area->camera;
    /* The side of a polygon keeps to its corners, unless it would be quite hidden. */
    const bool is_side = label_area->closed || strokes_get_stroke(strokes, index)->quantity.kind ==
                                                   QUANTITY_VELOCITY_CHANGE;
    const double nearness = is_side ? 0.25 : 0.6;
    const bool is_dashed = strokes_get_stroke(strokes, index)->pen.dash == DASH_SHORT;
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        const Arrow other = get_arrow(stroke, camera);
        const bool counts = stroke->shape == SHAPE_AXIS
                                ? is_dashed
                                : i < index && stroke_is_arrow(stroke) && !is_impulse(stroke) &&
                                      (is_dashed || stroke->pen.dash != DASH_DOTS);
        if (counts && share_a_line(arrow, other, nearness * (arrow.reach + other.reach))) {
            return stroke;
        }
    }
    return NULL;
}

static Vec2 find_lane(const Strokes *strokes, guint index, const LabelArea *label_area)
{
    const Camera *camera = &label_area->camera;
    const Arrow arrow = get_arrow(strokes_get_stroke(strokes, index), camera);
    const Stroke *hidden = find_hidden(strokes, index, arrow, label_area);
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
        if (find_hidden(strokes, index, moved, label_area) == NULL) {
            return shift;
        }
    }
    return vec2(0, 0);
}

/* The earlier solid arrow that leaves this one's root in nearly its direction; or NULL. */
static const Stroke *find_twin(const Strokes *strokes, guint index, const Camera *camera)
{
    const Stroke *stroke = strokes_get_stroke(strokes, index);
    const Arrow arrow = get_arrow(stroke, camera);
    for (guint i = 0; stroke->pen.dash == DASH_NONE && i < index; i++) {
        Stroke twin = *strokes_get_stroke(strokes, i);
        twin.to.nudge = vec2_sub(twin.to.nudge, twin.from.nudge);
        twin.from.nudge = vec2(0, 0);
        const Arrow other = get_arrow(&twin, camera);
        if (stroke_is_thin_arrow(&twin) && twin.pen.dash == DASH_NONE &&
            vec2_distance(arrow.tail, other.tail) < 0.01 &&
            share_a_line(arrow, other, 0.6 * (arrow.reach + other.reach))) {
            return strokes_get_stroke(strokes, i);
        }
    }
    return NULL;
}

static void shift_stroke(Stroke *stroke, Vec2 shift)
{
    stroke->from.nudge = vec2_add(stroke->from.nudge, shift);
    stroke->to.nudge = vec2_add(stroke->to.nudge, shift);
}

/* An arrow that is moved aside seems to be another vector, so that is the last resort. A twin
 * stays where it is, and grows broad and pale to show round the one above it. A dotted arrow shows
 * well enough on top. */
static void part_arrows(Strokes *strokes, const LabelArea *label_area)
{
    for (guint i = 0; strokes->items->len <= MAX_PARTED_STROKES && i < strokes->items->len; i++) {
        Stroke *stroke = strokes_get_stroke(strokes, i);
        if (!stroke_is_thin_arrow(stroke) || stroke->pen.dash == DASH_DOTS) {
            continue;
        }
        const bool may_swell =
            !label_area->closed && stroke->quantity.kind != QUANTITY_VELOCITY_CHANGE;
        const Stroke *twin = may_swell ? find_twin(strokes, i, &label_area->camera) : NULL;
        const Vec2 shift = twin != NULL ? twin->from.nudge : find_lane(strokes, i, label_area);
        shift_stroke(stroke, shift);
        if (twin != NULL) {
            stroke->pen.width = twin->pen.width + 0.35 * strokes->appearance.text_size;
            stroke->pen.fade = fmax(stroke->pen.fade, 0.55);
        }
    }
}

/* Whether the impulse runs along a thin arrow, or lies over its head. */
static bool hides_an_arrow(const Strokes *strokes, Arrow impulse, const Camera *camera)
{
    const Vec2 along = vec2_unit(vec2_sub(impulse.tip, impulse.tail));
    const double length = vec2_distance(impulse.tail, impulse.tip);
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        const Arrow other = get_arrow(stroke, camera);
        const double lane = impulse.reach + other.reach;
        const Vec2 head = vec2_sub(other.tip, impulse.tail);
        const double reached = vec2_dot(head, along);
        if (stroke_is_thin_arrow(stroke) && vec2_distance(other.tail, other.tip) > 0 &&
            (share_a_line(other, impulse, lane) || (reached > 0 && reached < length + other.reach &&
                                                    fabs(vec2_cross(along, head)) < lane))) {
            return true;
        }
    }
    return false;
}

/* Moves the `count` impulses from `first` on to the nearest lane in which they hide nothing. */
static void clear_impulses(const Strokes *strokes, guint first, guint count, const Camera *camera)
{
    const Arrow lead = get_arrow(strokes_get_stroke(strokes, first), camera);
    const Vec2 across = vec2_perpendicular(vec2_unit(vec2_sub(lead.tip, lead.tail)));
    const Vec2 step = vec2_scale(across, copysign(2.4 * lead.reach, across.y));
    for (int lane = 1; lane < 2 + MAX_LANES; lane++) {
        const int away = lane % 2 == 0 ? lane / 2 : -(lane / 2);
        const Vec2 shift = vec2_scale(step, away);
        bool hides = false;
        for (guint i = first; !hides && i < first + count; i++) {
            const Arrow arrow = get_arrow(strokes_get_stroke(strokes, i), camera);
            const Arrow moved = {vec2_add(arrow.tail, shift), vec2_add(arrow.tip, shift),
                                 arrow.reach};
            hides = hides_an_arrow(strokes, moved, camera);
        }
        if (!hides) {
            for (guint i = first; i < first + count; i++) {
                shift_stroke(strokes_get_stroke(strokes, i), shift);
            }
            return;
        }
    }
}

/* An impulse over a velocity would be read as that velocity, so it is the impulse that gives way.
 * The two of one contact move together, to stay back to back. */
static void part_impulses(Strokes *strokes, const Camera *camera)
{
    const guint length = strokes->items->len;
    for (guint i = 0; length <= MAX_PARTED_STROKES && i < length; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        if (is_impulse(stroke)) {
            const bool paired = i + 1 < length && is_impulse(stroke + 1) &&
                                vec2_distance(stroke->from.place, stroke[1].from.place) == 0;
            clear_impulses(strokes, i, 1 + paired, camera);
            i += paired;
        }
    }
}

static void stretch_axis(Stroke *axis, const LabelArea *label_area, double em)
{
    const Vec2 centre = spot_to_page(axis->from, &label_area->camera);
    const Vec2 way = vec2_unit(camera_flip(axis->to.vector));
    const double reach =
        rect_distance(label_area->area, centre) + label_area->area.width + label_area->area.height;
    Vec2 ends[] = {vec2_along(centre, way, -reach), vec2_along(centre, way, reach)};
    if (!rect_clip_segment(rect_inset(label_area->area, em / 2), &ends[0], &ends[1])) {
        ends[0] = ends[1] = centre;
    }
    /* It grows outwards from where it was given. */
    axis->old_from = axis->old_to = axis->from;
    axis->from = (Spot){.place = camera_to_table(&label_area->camera, ends[0])};
    axis->to = (Spot){.place = camera_to_table(&label_area->camera, ends[1])};
}

/* At the top left, or at the top right if the inset is there. */
static void place_key(Stroke *key, const LabelArea *label_area, double em)
{
    const Rect area = label_area->area;
    const Vec2 left = vec2(area.x + em, area.y + 1.2 * em);
    const Vec2 span = vec2_sub(key->to.place, key->from.place);
    const Vec2 right =
        vec2(area.x + area.width - 7 * em - span.x * label_area->camera.scale, left.y);
    const bool blocked =
        label_area->reserved.width > 0 && rect_distance(label_area->reserved, left) < em;
    key->from.place = camera_to_table(&label_area->camera, blocked ? right : left);
    key->to.place = vec2_add(key->from.place, span);
}

void strokes_arrange(Strokes *strokes, const LabelArea *label_area)
{
    for (guint i = 0; i < strokes->items->len; i++) {
        Stroke *stroke = strokes_get_stroke(strokes, i);
        if (stroke->shape == SHAPE_AXIS) {
            stretch_axis(stroke, label_area, strokes->appearance.text_size);
        } else if (stroke->is_key) {
            place_key(stroke, label_area, strokes->appearance.text_size);
        }
    }
    part_arrows(strokes, label_area);
    part_impulses(strokes, &label_area->camera);
}
