/* Gives each note of a stroke list its label and its place. */
#include "draw/labels/placer.h"
#include "draw/strokes/strokes.h"
#include "draw/typeset/typeset.h"

/* A label that costs more is shortened or, if it may be, left out. */
#define CROWDED 45.0

enum { ARC_PIECES = 4 };

static void avoid_stroke(Placer *placer, const Stroke *stroke, const Camera *camera, double em)
{
    const Vec2 from = spot_to_page(stroke->from, camera);
    const Vec2 to = spot_to_page(stroke->to, camera);
    if (stroke->shape == SHAPE_BALL || stroke->shape == SHAPE_BYSTANDER) {
        placer_avoid_disc(placer, from, fmax(stroke->radius * camera->scale, em / 4));
    } else if (stroke_is_arrow(stroke)) {
        const double reach = pen_get_reach(&stroke->pen);
        const double head = fmin(2.5 * reach, vec2_distance(from, to));
        const Vec2 neck = vec2_along(to, vec2_unit(vec2_sub(from, to)), 0.75 * head);
        placer_avoid_line(placer, from, to, 0.55 * reach, CLASH_ARROW);
        placer_avoid_line(placer, neck, neck, 0.8 * reach, CLASH_LINE);
    } else if (stroke->shape == SHAPE_LINE || stroke->shape == SHAPE_AXIS) {
        placer_avoid_line(placer, from, to, em / 8,
                          stroke->pen.dash == DASH_DOTS ? CLASH_FAINT : CLASH_LINE);
    } else if (stroke->shape == SHAPE_WALL) {
        const Vec2 depth = vec2_scale(vec2_perpendicular(vec2_unit(vec2_sub(to, from))), em / 3);
        placer_avoid_line(placer, vec2_add(from, depth), vec2_add(to, depth), em / 2, CLASH_LINE);
    } else if (stroke->shape == SHAPE_ANGLE) {
        for (int i = 0; i < ARC_PIECES; i++) {
            placer_avoid_line(
                placer, spot_to_page(stroke_get_arc_spot(stroke, (double)i / ARC_PIECES), camera),
                spot_to_page(stroke_get_arc_spot(stroke, (i + 1.0) / ARC_PIECES), camera), 1,
                CLASH_LINE);
        }
    } else if (stroke->shape != SHAPE_OVERLAP) {
        const double size = stroke->shape == SHAPE_DOT ? em / 2 : 1.4 * em;
        placer_avoid_box(placer, rect_around(from, vec2(size, size)), CLASH_ARROW);
    }
}

static Placer *new_placer(const Strokes *strokes, const LabelArea *label_area, Rect taken)
{
    const double em = strokes->appearance.text_size;
    Placer *placer = placer_new(rect_inset(label_area->area, em / 4), em);
    if (taken.width > 0) {
        placer_avoid_box(placer, rect_inset(taken, -em / 4), CLASH_LABEL);
    }
    for (guint i = 0; i < strokes->items->len; i++) {
        avoid_stroke(placer, strokes_get_stroke(strokes, i), &label_area->camera, em);
    }
    return placer;
}

static void set_label(Stroke *stroke, const Maths *maths, const char *text,
                      const Appearance *appearance)
{
    const bool is_name = stroke->shape == SHAPE_BALL;
    g_clear_pointer(&stroke->note.label, label_free);
    if (maths != NULL) {
        stroke->note.label = label_new_maths(maths, MATHS_SCALE * appearance->text_size);
    } else if (text != NULL) {
        stroke->note.label =
            label_new_text(text, (is_name ? 1 : CAPTION_SCALE) * appearance->text_size, is_name,
                           stroke->pen.colour);
    }
}

/* The ends of what a note stands by. */
static void get_subject(const Stroke *stroke, Spot ends[2])
{
    const bool is_line = stroke->shape == SHAPE_LINE || stroke->shape == SHAPE_AXIS;
    ends[0] = stroke->shape == SHAPE_ANGLE ? stroke_get_arc_spot(stroke, 0.5) : stroke->from;
    ends[1] = is_line ? stroke->to : ends[0];
}

static Placement ask_for_place(const Stroke *stroke, const Camera *camera)
{
    Spot ends[2];
    get_subject(stroke, ends);
    if (stroke->shape == SHAPE_BALL) {
        ends[1] = stroke->to;
    }
    return (Placement){
        .size = vec2_along(label_get_size(stroke->note.label), vec2(6, 4), stroke->note.marked),
        .from = spot_to_page(ends[0], camera),
        .to = spot_to_page(ends[1], camera),
        .share = stroke->note.share,
        .side = stroke->note.side,
        .aloof = stroke->shape == SHAPE_AXIS,
        .radius = stroke->shape == SHAPE_BALL ? stroke->radius * camera->scale : 0};
}

static void take_place(Stroke *stroke, const Placement *placement, const Camera *camera)
{
    Spot ends[2];
    get_subject(stroke, ends);
    const double length = vec2_distance(placement->from, placement->to);
    const double share =
        length > 0 ? vec2_distance(placement->from, placement->anchor) / length : 0;
    stroke->note.anchor = placement->radius > 0
                              ? (Spot){.place = camera_to_table(camera, placement->anchor)}
                              : spot_mix(ends[0], ends[1], share);

    stroke->note.offset = vec2_sub(rect_centre(placement->box), placement->anchor);
}

/* The stroke list's own lines break off under a label; those that others have painted cannot. */
static Backing choose_backing(const Strokes *strokes, const Note *note, const Camera *camera)
{
    const Rect box = rect_inset(note_get_box(note, camera), -strokes->appearance.text_size / 2);
    for (guint i = 0; !note->marked && i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        Vec2 from = spot_to_page(stroke->from, camera);
        Vec2 to = spot_to_page(stroke->to, camera);
        if ((stroke->shape == SHAPE_BYSTANDER &&
             rect_distance(box, from) < stroke->radius * camera->scale) ||
            (stroke->shape == SHAPE_WALL && rect_clip_segment(box, &from, &to))) {
            return BACKING_HALO;
        }
    }
    return note->marked ? BACKING_PATCH : BACKING_NONE;
}

/* Shortens a label, or drops one that is optional or, in the last resort, `hopeless`. */
static bool give_way(Stroke *stroke, bool hopeless, const Appearance *appearance)
{
    Note *note = &stroke->note;
    if (note->brief_maths != NULL || note->brief_text != NULL) {
        set_label(stroke, note->brief_maths, note->brief_text, appearance);
        g_clear_pointer(&note->brief_maths, maths_free);
        g_clear_pointer(&note->brief_text, g_free);
        return true;
    }
    if (note->optional || hopeless) {
        g_clear_pointer(&note->label, label_free);
        return true;
    }
    return false;
}

/* Makes room by one change, the least missed first. False when all is well. */
static bool make_room(Stroke *const *items, const Placement *placements, guint count,
                      const LabelArea *label_area, const Appearance *appearance)
{
    guint worst = 0;
    for (guint i = 0; i < count; i++) {
        const Rect box = placements[i].box;
        const bool too_large = box.width > 0.6 * label_area->area.width;
        if ((too_large || placements[i].cost > CROWDED) &&
            give_way(items[i], box.width > label_area->area.width - appearance->text_size,
                     appearance)) {
            return true;
        }
        worst = placements[i].cost >= placements[worst].cost ? i : worst;
    }
    if (placements[worst].cost < CLASH_ARROW) {
        return false;
    }
    for (guint i = count; i-- > 0;) {
        if (give_way(items[i], false, appearance)) {
            return true;
        }
    }
    return give_way(items[worst], true, appearance);
}

/* Names and captions are placed first, and against every step, so that they stay put. */
typedef enum { TIER_NAMES, TIER_CAPTIONS, TIER_REST } Tier;

static Tier get_tier(const Stroke *stroke)
{
    return stroke->shape == SHAPE_BALL   ? TIER_NAMES
           : stroke->shape == SHAPE_AXIS ? TIER_CAPTIONS
                                         : TIER_REST;
}

static void avoid_earlier_tiers(Placer *placer, const Strokes *strokes, const Camera *camera,
                                Tier tier)
{
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(strokes, i);
        if (get_tier(stroke) < tier && stroke->note.label != NULL) {
            const Rect box = note_get_box(&stroke->note, camera);
            placer_avoid_box(placer, box, CLASH_LABEL);
            placer_avoid_box(placer, rect_inset(box, -strokes->appearance.text_size / 2),
                             CLASH_RIM);
        }
    }
}

static void place_notes(Strokes *strokes, const LabelArea *label_area, Tier tier)
{
    g_autoptr(Placer) placer =
        tier < TIER_REST && label_area->context != NULL
            ? new_placer(label_area->context, label_area, label_area->reserved)
            : new_placer(strokes, label_area, label_area->taken);
    avoid_earlier_tiers(placer, strokes, &label_area->camera, tier);

    Stroke **items = g_new(Stroke *, strokes->items->len);
    Placement *placements = g_new(Placement, strokes->items->len);
    guint count = 0;
    do {
        count = 0;
        for (guint i = 0; i < strokes->items->len; i++) {
            Stroke *stroke = strokes_get_stroke(strokes, i);
            if (stroke->note.label != NULL && get_tier(stroke) == tier) {
                placements[count] = ask_for_place(stroke, &label_area->camera);
                items[count++] = stroke;
            }
        }
        placer_place(placer, placements, count);
    } while (count > 0 && make_room(items, placements, count, label_area, &strokes->appearance));
    for (guint i = 0; i < count; i++) {
        take_place(items[i], &placements[i], &label_area->camera);
        items[i]->note.backing = choose_backing(strokes, &items[i]->note, &label_area->camera);
    }
    g_free(items);
    g_free(placements);
}

static bool is_worth_a_label(const Stroke *stroke, const LabelArea *label_area, double em)
{
    Spot ends[2];
    get_subject(stroke, ends);
    Vec2 from = spot_to_page(ends[0], &label_area->camera);
    Vec2 to = spot_to_page(ends[1], &label_area->camera);
    if (stroke->shape == SHAPE_BALL) {
        return rect_distance(label_area->area, from) < stroke->radius * label_area->camera.scale;
    }
    if (stroke_is_arrow(stroke) && stroke->note.optional && vec2_distance(from, to) < 0.8 * em) {
        return false;
    }
    return rect_clip_segment(label_area->area, &from, &to);
}

void strokes_label(Strokes *strokes, const LabelArea *label_area)
{
    for (guint i = 0; i < strokes->items->len; i++) {
        Stroke *stroke = strokes_get_stroke(strokes, i);
        if (is_worth_a_label(stroke, label_area, strokes->appearance.text_size)) {
            set_label(stroke, stroke->note.maths, stroke->note.text, &strokes->appearance);
        }
    }
    for (Tier tier = TIER_NAMES; tier <= TIER_REST; tier++) {
        place_notes(strokes, label_area, tier);
    }
}
