/* Gives each note of a sketch its label and its place. */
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

static Placer *new_placer(const Sketch *sketch, const Stage *stage, Rect taken)
{
    const double em = sketch->look.text_size;
    Placer *placer = placer_new(rect_inset(stage->area, em / 4), em);
    if (taken.width > 0) {
        placer_avoid_box(placer, rect_inset(taken, -em / 4), CLASH_LABEL);
    }
    for (guint i = 0; i < sketch->strokes->len; i++) {
        avoid_stroke(placer, sketch_get_stroke(sketch, i), &stage->camera, em);
    }
    return placer;
}

static void set_label(Stroke *stroke, const Maths *maths, const char *text, const Look *look)
{
    const bool is_name = stroke->shape == SHAPE_BALL;
    g_clear_pointer(&stroke->note.label, label_free);
    if (maths != NULL) {
        stroke->note.label = label_new_maths(maths, MATHS_SCALE * look->text_size);
    } else if (text != NULL) {
        stroke->note.label = label_new_text(text, (is_name ? 1 : CAPTION_SCALE) * look->text_size,
                                            is_name, stroke->pen.colour);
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

/* The sketch's own lines break off under a label; those that others have painted cannot. */
static Backing choose_backing(const Sketch *sketch, const Note *note, const Camera *camera)
{
    const Rect box = rect_inset(note_get_box(note, camera), -sketch->look.text_size / 2);
    for (guint i = 0; !note->marked && i < sketch->strokes->len; i++) {
        const Stroke *stroke = sketch_get_stroke(sketch, i);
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
static bool give_way(Stroke *stroke, bool hopeless, const Look *look)
{
    Note *note = &stroke->note;
    if (note->brief_maths != NULL || note->brief_text != NULL) {
        set_label(stroke, note->brief_maths, note->brief_text, look);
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
static bool make_room(Stroke *const *strokes, const Placement *placements, guint count,
                      const Stage *stage, const Look *look)
{
    guint worst = 0;
    for (guint i = 0; i < count; i++) {
        const Rect box = placements[i].box;
        const bool too_large = box.width > 0.6 * stage->area.width;
        if ((too_large || placements[i].cost > CROWDED) &&
            give_way(strokes[i], box.width > stage->area.width - look->text_size, look)) {
            return true;
        }
        worst = placements[i].cost >= placements[worst].cost ? i : worst;
    }
    if (placements[worst].cost < CLASH_ARROW) {
        return false;
    }
    for (guint i = count; i-- > 0;) {
        if (give_way(strokes[i], false, look)) {
            return true;
        }
    }
    return give_way(strokes[worst], true, look);
}

/* Names and captions are placed first, and against every step, so that they stay put. */
typedef enum { TIER_NAMES, TIER_CAPTIONS, TIER_REST } Tier;

static Tier get_tier(const Stroke *stroke)
{
    return stroke->shape == SHAPE_BALL   ? TIER_NAMES
           : stroke->shape == SHAPE_AXIS ? TIER_CAPTIONS
                                         : TIER_REST;
}

static void avoid_earlier_tiers(Placer *placer, const Sketch *sketch, const Camera *camera,
                                Tier tier)
{
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Stroke *stroke = sketch_get_stroke(sketch, i);
        if (get_tier(stroke) < tier && stroke->note.label != NULL) {
            const Rect box = note_get_box(&stroke->note, camera);
            placer_avoid_box(placer, box, CLASH_LABEL);
            placer_avoid_box(placer, rect_inset(box, -sketch->look.text_size / 2), CLASH_RIM);
        }
    }
}

static void place_notes(Sketch *sketch, const Stage *stage, Tier tier)
{
    g_autoptr(Placer) placer = tier < TIER_REST && stage->context != NULL
                                   ? new_placer(stage->context, stage, stage->reserved)
                                   : new_placer(sketch, stage, stage->taken);
    avoid_earlier_tiers(placer, sketch, &stage->camera, tier);

    Stroke **strokes = g_new(Stroke *, sketch->strokes->len);
    Placement *placements = g_new(Placement, sketch->strokes->len);
    guint count = 0;
    do {
        count = 0;
        for (guint i = 0; i < sketch->strokes->len; i++) {
            Stroke *stroke = sketch_get_stroke(sketch, i);
            if (stroke->note.label != NULL && get_tier(stroke) == tier) {
                placements[count] = ask_for_place(stroke, &stage->camera);
                strokes[count++] = stroke;
            }
        }
        placer_place(placer, placements, count);
    } while (count > 0 && make_room(strokes, placements, count, stage, &sketch->look));
    for (guint i = 0; i < count; i++) {
        take_place(strokes[i], &placements[i], &stage->camera);
        strokes[i]->note.backing = choose_backing(sketch, &strokes[i]->note, &stage->camera);
    }
    g_free(strokes);
    g_free(placements);
}

static bool is_worth_a_label(const Stroke *stroke, const Stage *stage, double em)
{
    Spot ends[2];
    get_subject(stroke, ends);
    Vec2 from = spot_to_page(ends[0], &stage->camera);
    Vec2 to = spot_to_page(ends[1], &stage->camera);
    if (stroke->shape == SHAPE_BALL) {
        return rect_distance(stage->area, from) < stroke->radius * stage->camera.scale;
    }
    if (stroke_is_arrow(stroke) && stroke->note.optional && vec2_distance(from, to) < 0.8 * em) {
        return false;
    }
    return rect_clip_segment(stage->area, &from, &to);
}

void sketch_label(Sketch *sketch, const Stage *stage)
{
    for (guint i = 0; i < sketch->strokes->len; i++) {
        Stroke *stroke = sketch_get_stroke(sketch, i);
        if (is_worth_a_label(stroke, stage, sketch->look.text_size)) {
            set_label(stroke, stroke->note.maths, stroke->note.text, &sketch->look);
        }
    }
    for (Tier tier = TIER_NAMES; tier <= TIER_REST; tier++) {
        place_notes(sketch, stage, tier);
    }
}
