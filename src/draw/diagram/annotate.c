/* Draws a panel's arrows, and writes its values round the bodies. */
#include "draw/diagram/body-labels.h"
#include "draw/diagram/painter.h"
#include "draw/pen.h"

/* How far the panel's arrows have grown. */
static double get_growth(const DiagramPainter *painter)
{
    const bool enters =
        painter->diagram->entering == (painter->panel->moment > 0 ? ENTER_AFTER : ENTER_BEFORE);
    return enters ? painter->phase : 1;
}

static double get_note_fade(const DiagramPainter *painter)
{
    return painter->diagram->entering == ENTER_NOTES ? 1 - painter->phase : 0;
}

TagPart tag_part_new_fact(const DiagramFact *fact, bool is_brief, double size, double fade)
{
    if (fact->value == NULL) {
        return (TagPart){0};
    }
    g_autoptr(Maths) maths = diagram_fact_to_maths(fact, is_brief);
    return (TagPart){label_new_maths(maths, size), fact->quantity, fact->is_marked, fade};
}

static double draw_tags(DiagramPainter *painter)
{
    return tags_draw(painter->cr, &painter->tags, painter->placer, &painter->appearance,
                     painter->hotspots);
}

Rect painter_write_beside(DiagramPainter *painter, TagPart part, Vec2 point, Vec2 side)
{
    Placement *place = tags_add(&painter->tags, (Tag){.parts = {part}}, painter_get_em(painter));
    const Rect box = place->box = rect_beside(point, side, place->size);
    draw_tags(painter);
    return box;
}

static void avoid_drawing(DiagramPainter *painter)
{
    const Sketch *sketch = &painter->panel->sketch;
    const double em = painter_get_em(painter);
    for (unsigned i = 0; i < painter->diagram->body_count; i++) {
        const SketchBody *body = &sketch->bodies[i];
        for (int degrees = 15; degrees < 90; degrees += 30) { /* three boxes cover the disc */
            placer_avoid_box(painter->placer,
                             rect_around(body->centre, vec2_polar(2.1 * body->radius, degrees)),
                             CLASH_ARROW);
        }
    }
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        const bool is_bold =
            prop->kind == PROP_WALL || prop->kind == PROP_SPRING || prop->kind == PROP_FORCE;
        if (prop->kind == PROP_GHOST) {
            placer_avoid_disc(painter->placer, prop->from, vec2_distance(prop->from, prop->to));
        } else {
            placer_avoid_line(painter->placer, prop->from, prop->to, is_bold ? 0.6 * em : 1,
                              is_bold ? CLASH_ARROW : CLASH_LINE);
        }
    }
}

static void draw_arrow(DiagramPainter *painter, unsigned body)
{
    const DiagramMotion *motion = &painter->diagram->motions[painter->panel->moment][body];
    const SketchBody *place = &painter->panel->sketch.bodies[body];
    const Appearance *appearance = &painter->appearance;
    const QuantityId quantity = motion->fact.quantity;
    const double share = get_growth(painter);
    const Vec2 tip = vec2_mix(place->tail, place->tip, share * share * (3 - 2 * share));
    Pen pen = pen_for_velocity(appearance_quantity_colour(appearance, quantity), appearance);
    pen.dash = motion->is_hidden || !motion->is_known ? DASH_SHORT : DASH_NONE;
    if (vec2_distance(place->tail, place->tip) == 0) {
        return;
    }
    if (appearance_is_highlighted(appearance, quantity)) {
        const Pen glow = pen_new(appearance->palette->highlight, 17, appearance);
        pen_line(painter->cr, &glow, place->tail, tip);
    }
    pen_line(painter->cr, &pen, place->tail, tip);
    hotspots_add_line(painter->hotspots, place->tail, tip, quantity);
    placer_avoid_line(painter->placer, place->tail, place->tip, painter_get_em(painter) / 3,
                      CLASH_ARROW);
}

/* Over the middle of its arrow. It drops to a body that has none, clears a guess's handle, and
 * stands aside from a string. */
static Rect place_over(const DiagramPainter *painter, const SketchBody *body, Vec2 size)
{
    const Sketch *sketch = &painter->panel->sketch;
    const double em = painter_get_em(painter);
    const bool over_handle = painter->panel->moment > 0 && painter->diagram->guesses == GUESSING;
    const double lift = over_handle ? 0.9 : vec2_distance(body->tail, body->tip) == 0 ? -0.5 : 0.45;
    Rect box = rect_beside(vec2_sub(vec2_mix(body->tail, body->tip, 0.5), vec2(0, lift * em)),
                           vec2(0, -1), size);
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        Vec2 from = prop->from;
        Vec2 to = prop->to;
        if (prop->kind == PROP_STRING && rect_clip_segment(box, &from, &to)) {
            box.x = rect_centre(box).x >= from.x ? fmax(from.x, to.x) + 1.2 * em
                                                 : fmin(from.x, to.x) - 1.2 * em - box.width;
        }
    }
    return box;
}

static void add_velocities(DiagramPainter *painter)
{
    const Diagram *diagram = painter->diagram;
    const DiagramMotion *motions = diagram->motions[painter->panel->moment];
    const SketchBody *bodies = painter->panel->sketch.bodies;
    const double em = painter_get_em(painter);
    double right = -INFINITY;
    for (unsigned i = 0; i < diagram->body_count; i++) {
        if (motions[i].first == i) {
            draw_arrow(painter, i);
            right = fmax(right, bodies[i].tail.x + em / 2);
        }
    }
    for (unsigned i = 0; i < diagram->body_count; i++) {
        if (motions[i].first != i || motions[i].fact.value == NULL) {
            continue;
        }
        Tag tag = {{tag_part_new_fact(&motions[i].fact, painter->layout->size.is_brief,
                                      VELOCITY_TYPE * em, fmin(1, 2 - 2 * get_growth(painter)))},
                   .is_stacked = true};
        if (diagram->kind != DIAGRAM_LEVEL) {
            tag.parts[1] = tag_part_new_fact(&motions[i].footnote, false, NOTE_TYPE * em, 0);
        }
        Placement *place = tags_add(&painter->tags, tag, em);
        const bool has_arrow = vec2_distance(bodies[i].tail, bodies[i].tip) > 0;
        place->from = has_arrow ? bodies[i].tail : bodies[i].centre;
        place->to = has_arrow ? bodies[i].tip : bodies[i].centre;
        place->share = 0.6;
        place->radius = has_arrow ? 0 : bodies[i].radius;
        place->box = diagram->kind == DIAGRAM_LEVEL
                         ? place_over(painter, &bodies[i], place->size)
                         : rect_beside(vec2(right, (bodies[i].tail.y + bodies[i].tip.y) / 2),
                                       vec2(1, 0), place->size);
    }
}

/* Writes what fits inside each body, and gathers the rest. */
static void add_captions(DiagramPainter *painter, double underline)
{
    const Diagram *diagram = painter->diagram;
    const DiagramPanel *panel = painter->panel;
    const Appearance *appearance = &painter->appearance;
    const double em = painter_get_em(painter);
    const bool is_level = diagram->kind == DIAGRAM_LEVEL;
    /* A guess that has been made lies where the caption would. */
    const bool has_captions =
        panel->has_captions && !(panel->moment > 0 && diagram->guesses == GUESSED);
    for (unsigned i = 0; i < diagram->body_count; i++) {
        const DiagramBody *body = &diagram->bodies[i];
        const SketchBody *disc = &panel->sketch.bodies[i];
        const QuantityId quantity = body->mass.quantity;
        InsideLabel holds;
        g_autoptr(Label) inside = body_new_inside_label(body, disc->radius, appearance, &holds);
        if (inside != NULL) {
            label_draw(painter->cr, inside, disc->centre, 0,
                       holds == INSIDE_MASS && body->mass.is_marked ? BACKING_PATCH : BACKING_NONE,
                       appearance);
            hotspots_add_box(painter->hotspots, rect_around(disc->centre, label_get_size(inside)),
                             quantity);
        }
        Tag tag = {.is_stacked = !is_level};
        if (has_captions && holds != INSIDE_MASS) {
            tag.parts[1] = (TagPart){body_new_mass_label(body, em, appearance), quantity,
                                     .is_marked = body->mass.is_marked};
        }
        if (has_captions && holds != INSIDE_NAME && body->name != NULL) {
            const double taken =
                tag.parts[1].label != NULL ? label_get_size(tag.parts[1].label).x : 0;
            const double room =
                is_level ? panel->area.width / diagram->body_count - taken - em : 8 * em;
            g_autofree char *name = label_dup_fitted(body->name, em, true, fmax(room, 3 * em));
            tag.parts[0] = (TagPart){
                label_new_text(name, em, true, appearance_ball_colour(appearance, body->ball)),
                .quantity = quantity};
        }
        Placement *place = tags_add(&painter->tags, tag, em);
        if (place != NULL) {
            place->from = place->to = disc->centre;
            place->radius = disc->radius;
            place->box = is_level
                             ? rect_beside(vec2(disc->centre.x, underline), vec2(0, 1), place->size)
                             : rect_beside(vec2_sub(disc->centre, vec2(disc->radius + em / 2, 0)),
                                           vec2(-1, 0), place->size);
        }
    }
}

/* The footnotes and the remark share a line. */
static void add_footnotes(DiagramPainter *painter, double top)
{
    const Diagram *diagram = painter->diagram;
    const DiagramPanel *panel = painter->panel;
    const double em = painter_get_em(painter), fade = get_note_fade(painter);
    double middle = 0;
    unsigned count = 0;
    for (unsigned i = 0; i < diagram->body_count; i++) {
        const DiagramMotion *motion = &diagram->motions[panel->moment][i];
        const double x = panel->sketch.bodies[i].tail.x;
        if (motion->first == i && motion->footnote.value != NULL) {
            const Tag tag = {
                .parts = {tag_part_new_fact(&motion->footnote, false, NOTE_TYPE * em, fade)}};
            Placement *place = tags_add(&painter->tags, tag, em);
            place->box = rect_beside(vec2(x, top), vec2(0, 1), place->size);
        }
        middle += diagram->stages[1].involves[i] ? panel->sketch.bodies[i].centre.x : 0;
        count += diagram->stages[1].involves[i];
    }
    const char *remark = panel->moment < 2 ? diagram->remarks[panel->moment] : NULL;
    if (remark != NULL) {
        const Tag tag = {
            .parts = {{label_new_text(remark, em, false, painter->appearance.palette->ink),
                       .fade = fade}}};
        Placement *place = tags_add(&painter->tags, tag, em);
        place->box = rect_beside(vec2(middle / count, top), vec2(0, 1), place->size);
    }
}

/* A unit vector, even from the box's own centre. */
static Vec2 get_way_out(Vec2 point, Rect box)
{
    return vec2_polar(1, vec2_degrees(vec2_sub(rect_centre(box), point)));
}

/* Moves the box that way until it is clear of every body. */
static Rect keep_off_bodies(const DiagramPainter *painter, Rect box, Vec2 way)
{
    const double gap = painter_get_em(painter) / 5;
    for (unsigned i = 0; i < painter->diagram->body_count;) {
        const SketchBody *body = &painter->panel->sketch.bodies[i++];
        if (vec2_distance(rect_clamp(box, body->centre), body->centre) < body->radius + gap) {
            box.x += gap * way.x;
            box.y += gap * way.y;
            i = 0;
        }
    }
    return box;
}

/* An arc says what its angle is, so that is written alone once it is known, and has its place. */
static void draw_angles(DiagramPainter *painter)
{
    const Sketch *sketch = &painter->panel->sketch;
    const double em = painter_get_em(painter);
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        if (prop->fact != NULL && prop->kind == PROP_ANGLE) {
            const Tag tag = {.parts = {tag_part_new_fact(prop->fact, !prop->fact->is_hidden,
                                                         NOTE_TYPE * em, 0)}};
            Placement *place = tags_add(&painter->tags, tag, em);
            const Rect box = prop_place_fact(prop, place->size, em);
            const Vec2 outwards = get_way_out(prop->via, box);
            place->box =
                rect_keep_inside(keep_off_bodies(painter, box, outwards), painter->panel->area);
            draw_tags(painter);
        }
    }
}

static void add_lengths(DiagramPainter *painter)
{
    const Sketch *sketch = &painter->panel->sketch;
    const double em = painter_get_em(painter);
    for (const Prop *prop = sketch->props; prop < sketch->props + sketch->prop_count; prop++) {
        if (prop->fact != NULL && prop->kind != PROP_ANGLE) {
            const Tag tag = {.parts = {tag_part_new_fact(prop->fact, false, NOTE_TYPE * em, 0)}};
            Placement *place = tags_add(&painter->tags, tag, em);
            *place = (Placement){place->size, prop->from, prop->to, 0.5, .side = prop->side};
        }
    }
}

/* The tags are on that side of the bodies. */
static double draw_in_line(DiagramPainter *painter, Vec2 side)
{
    const bool is_upright = painter->diagram->kind == DIAGRAM_UPRIGHT;
    tags_spread(&painter->tags, is_upright, is_upright ? 0 : 0.6 * painter_get_em(painter),
                painter->panel->area);
    for (size_t i = 0; i < painter->tags.count; i++) {
        Rect *box = &painter->tags.places[i].box;
        *box = keep_off_bodies(painter, *box, side);
    }
    return draw_tags(painter);
}

static void draw_freely(DiagramPainter *painter)
{
    placer_place(painter->placer, painter->tags.places, painter->tags.count);
    const Rect room = rect_inset(painter->panel->area, -painter_get_em(painter) / 2);
    for (size_t i = 0; i < painter->tags.count; i++) { /* the placer lets a corner overlap a rim */
        Placement *place = &painter->tags.places[i];
        const Vec2 middle = vec2_mix(place->from, place->to, place->share);
        place->box = rect_keep_inside(
            keep_off_bodies(painter, place->box, get_way_out(middle, place->box)), room);
    }
    draw_tags(painter);
}

static void draw_words(DiagramPainter *painter)
{
    const Sketch *sketch = &painter->panel->sketch;
    if (painter->diagram->kind == DIAGRAM_PLANE) {
        add_lengths(painter);
        add_velocities(painter);
        add_captions(painter, 0);
        draw_freely(painter);
        return;
    }
    const bool is_level = painter->diagram->kind == DIAGRAM_LEVEL;
    const double underline = is_level ? sketch_get_underline(sketch, sketch->props[0].from.y) : 0;
    add_velocities(painter);
    draw_in_line(painter, is_level ? vec2(0, -1) : vec2(1, 0));
    add_captions(painter, underline);
    const double foot = draw_in_line(painter, is_level ? vec2(0, 1) : vec2(-1, 0));
    if (is_level) {
        add_footnotes(painter, fmax(foot, underline));
        draw_in_line(painter, vec2(0, 1));
    }
    add_lengths(painter);
    draw_freely(painter);
}

void painter_annotate(DiagramPainter *painter)
{
    avoid_drawing(painter);
    draw_angles(painter);
    draw_words(painter);
}
