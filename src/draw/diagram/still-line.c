/* Sketches a moment of bodies on a level or an upright line, each in a slot of its own. */
#include "draw/diagram/contact.h"
#include "draw/diagram/still-private.h"

#define FOOTNOTE_LINE 1.7 /* ems */

/* From one body to the next on a level line, in `length`s: two arrows that meet do not touch. */
#define PITCH 4.5

/* The stage that keeps the body from its usual place at that moment; or 0. */
static unsigned find_displacing(const Diagram *diagram, unsigned moment, unsigned body)
{
    const unsigned last = diagram_find_stage(diagram, body, moment, -1);
    const unsigned next = diagram_find_stage(diagram, body, moment + 1, 1);
    if (last > 0 && stage_takes_time(diagram->stages[last].stage.kind) &&
        !diagram_leads_in(diagram, last)) {
        return last;
    }
    return next > 0 && diagram_leads_in(diagram, next) ? next : 0;
}

/* Bodies that fall on each other are drawn close, with their arrows side by side. */
static bool is_close(const Diagram *diagram)
{
    return diagram->kind == DIAGRAM_UPRIGHT && diagram->stage_count > 1;
}

/* The usual place of each body on a line, and the two ends of the line. */
static void find_slots(const Still *still, Vec2 slots[MOST_BODIES], Vec2 ends[2])
{
    const Diagram *diagram = still->diagram;
    const Vec2 axis = diagram_get_axis(diagram);
    const double length = still->size.length, reach = (LONGEST_ARROW + 0.15) * length;
    const bool is_level = diagram->kind == DIAGRAM_LEVEL;
    double distance = 0;
    double last = 0;
    for (unsigned place = 0; place < diagram->body_count; place++) {
        const double radius = still->sketch->bodies[diagram->order[place]].radius;
        distance += place == 0
                        ? (is_level ? reach : radius)
                        : (is_close(diagram) ? last + 0.8 * length + radius : PITCH * length);
        slots[diagram->order[place]] = vec2_scale(axis, distance);
        last = radius;
    }
    ends[0] = vec2(0, 0);
    ends[1] = vec2_scale(axis, distance + reach + (is_level ? 0 : last));
}

/* The slot of a group's anchor. Bodies that have stuck go on from the slot of the foremost, so that
 * what they come to next lies beyond them all. */
static Vec2 find_group_slot(const Still *still, const Vec2 slots[MOST_BODIES], unsigned moment,
                            unsigned body)
{
    const Diagram *diagram = still->diagram;
    unsigned stuck = diagram_find_stage(diagram, body, moment, -1);
    while (stuck > 0 && diagram->stages[stuck].stage.kind != STAGE_STICK) {
        stuck = diagram_find_stage(diagram, body, stuck - 1, -1);
    }
    unsigned foremost = diagram_find_anchor(diagram, moment, body);
    const Vec2 axis = diagram_get_axis(diagram), after = diagram->stages[stuck].after;
    const Vec2 way = vec2_length(after) > 0 ? after : vec2(1, 1); /* to the right, or down */
    for (unsigned other = 0; stuck > 0 && other < diagram->body_count; other++) {
        if (diagram_joins(diagram, moment, other, body) &&
            vec2_dot(vec2_sub(slots[other], slots[foremost]), way) > 0) {
            foremost = other;
        }
    }
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_group(diagram, moment, body, centres);
    return vec2_along(slots[foremost], axis,
                      -still->size.radius * vec2_dot(centres[foremost], axis));
}

/* Whether another body has its slot beyond this stage's, the way that the stage goes. */
static bool has_body_ahead(const Diagram *diagram, const Vec2 slots[MOST_BODIES], unsigned number)
{
    const DiagramStage *stage = &diagram->stages[number];
    for (unsigned other = 0; other < diagram->body_count; other++) {
        const Vec2 apart = vec2_sub(slots[other], slots[stage->stage.bodies[0]]);
        if (!stage->involves[other] && vec2_dot(apart, stage->before) > 0) {
            return true;
        }
    }
    return false;
}

static void add_line_props(const Still *still, const Vec2 slots[MOST_BODIES], const Vec2 ends[2])
{
    const Diagram *diagram = still->diagram;
    const unsigned moment = still->moment;
    const bool is_level = diagram->kind == DIAGRAM_LEVEL;
    bool has_wall[2] = {false};
    for (unsigned number = 1; number <= diagram->stage_count; number++) {
        const DiagramStage *stage = &diagram->stages[number];
        const StageKind kind = stage->stage.kind;
        const bool end = vec2_dot(stage->normal, diagram_get_axis(diagram)) > 0;
        if (kind == STAGE_WALL && !has_wall[end]) {
            const double half = still->size.radius + (is_level ? 0.3 : 2) * still->size.em;
            sketch_add_wall(still->sketch, vec2_sub(ends[end], vec2(0, is_level ? half : 0)),
                            stage->normal, half);
            has_wall[end] = true;
        }
        /* Until its time comes, a spring's wall must not stand between two bodies. */
        if (!stage_takes_time(kind) ||
            (kind == STAGE_SPRING && moment < number && has_body_ahead(diagram, slots, number))) {
            continue;
        }
        const unsigned anchor = diagram_find_anchor(diagram, number, stage->stage.bodies[0]);
        const unsigned displacing = find_displacing(diagram, moment, anchor);
        const double lift = is_level ? still->sketch->bodies[anchor].radius : 0;
        const Vec2 slot = find_group_slot(still, slots, number, anchor);
        const Course course = still_get_course(still, number, vec2_sub(slot, vec2(0, lift)));
        /* A height is measured while the body is up there, and a distance once it has been gone. */
        const bool drops = (kind == STAGE_FALL || kind == STAGE_SWING_DOWN) &&
                           find_displacing(diagram, number - 1, anchor) == number;
        if (moment == (drops ? number - 1 : number)) {
            course_add_props(&course, moment >= number, COURSE_MEASURED, still->sketch);
        } else if (displacing == number || kind == STAGE_SLIDE ||
                   (displacing == 0 && (moment >= number) == diagram_leads_in(diagram, number))) {
            course_add_props(&course, moment >= number, COURSE_LASTING, still->sketch);
        }
    }
}

static void place_on_line(const Still *still, const Vec2 slots[MOST_BODIES])
{
    const Diagram *diagram = still->diagram;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (!still_is_first(still, body)) {
            continue;
        }
        const Vec2 home =
            still_place_group(still, body, find_group_slot(still, slots, still->moment, body));
        const unsigned stage = find_displacing(diagram, still->moment, body);
        if (stage > 0) {
            still_follow_course(still, stage, body, home);
        } else if (diagram->stage_count == 1) { /* with no prop to keep to, it stands midway */
            Rect span = rect_around(slots[body], vec2(0, 0));
            for (unsigned member = 0; member < diagram->body_count; member++) {
                if (diagram_joins(diagram, still->moment, member, body)) {
                    span = rect_union(span, rect_around(slots[member], vec2(0, 0)));
                }
            }
            const Vec2 axis = diagram_get_axis(diagram);
            const Vec2 shift =
                vec2_sub(rect_centre(span), rect_centre(still_cover_group(still, body)));
            still_move_group(still, body, vec2_scale(axis, vec2_dot(shift, axis)));
        }
    }
}

/* They touch half way between their slots. */
static void place_meeting(const Still *still, const Vec2 slots[MOST_BODIES])
{
    const Diagram *diagram = still->diagram;
    const DiagramStage *stage = &diagram->stages[still->moment];
    const Vec2 middle = vec2_mix(slots[stage->stage.bodies[0]], slots[stage->stage.bodies[1]], 0.5);
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_impact(diagram, still->moment, centres);
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage->involves[body]) {
            still->sketch->bodies[body].centre =
                vec2_along(middle, centres[body], still->size.radius);
        }
    }
}

/* It is the first prop, and reaches any wall that a spring has brought. */
static void stretch_ground(Sketch *sketch)
{
    Prop *ground = sketch->props;
    for (const Prop *prop = ground + 1; prop < ground + sketch->prop_count; prop++) {
        if (prop->kind == PROP_WALL && prop->from.x == prop->to.x) {
            ground->from.x = fmin(ground->from.x, prop->from.x);
            ground->to.x = fmax(ground->to.x, prop->from.x);
        }
    }
}

/* Arrows lie over the bodies, and captions and footnotes under the ground. */
static Rect finish_level(const Still *still, const Vec2 ends[2])
{
    const Diagram *diagram = still->diagram;
    const double em = still->size.em;
    Rect extent = rect_between(ends[0], ends[1]);
    Vec2 captions = {0};
    Vec2 footnotes = {0, diagram->stage_count == 1 ? FOOTNOTE_LINE * em : 0};
    double labels = 0;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        const Vec2 caption = still_get_caption_size(still, body);
        captions = vec2(captions.x + caption.x, fmax(captions.y, caption.y));
        if (still_is_first(still, body)) {
            SketchBody *place = &still->sketch->bodies[body];
            const Rect group = still_cover_group(still, body);
            const Vec2 label = still_get_label_size(still, body);
            const Vec2 footnote =
                vec2_scale(diagram->motions[still->moment][body].footnote.size, NOTE_TYPE * em);
            place->tail = vec2(rect_centre(group).x, group.y - ARROW_GAP * em);
            place->tip = vec2_add(place->tail, still_get_arrow(still, still->moment, body));
            extent = rect_union(
                rect_union(extent, group),
                rect_between(place->tip, vec2_sub(place->tail, vec2(0, label.y + em / 2))));
            labels += label.x + 0.6 * em;
            footnotes = vec2(footnotes.x + footnote.x + em / 2, fmax(footnotes.y, footnote.y));
        }
    }
    extent = sketch_cover_props(still->sketch, extent);
    const double width = fmax(labels, fmax(captions.x, footnotes.x));
    const double depth = sketch_get_underline(still->sketch, 0) + captions.y + footnotes.y;
    return rect_union(extent, (Rect){rect_centre(extent).x - width / 2, 0, width, depth});
}

/* Arrows and their labels are on the right, and captions on the left. */
static Rect finish_upright(const Still *still, const Vec2 ends[2])
{
    const Diagram *diagram = still->diagram;
    const double em = still->size.em, reach = LONGEST_ARROW * still->size.length;
    bool has_floor = false;
    for (unsigned stage = 1; stage <= diagram->stage_count; stage++) {
        has_floor |=
            diagram->stages[stage].stage.kind == STAGE_WALL && diagram->stages[stage].normal.y > 0;
    }
    Rect extent = rect_between(ends[0], ends[1]);
    Vec2 labels = {0};
    double x = still->size.radius + (is_close(diagram) ? 0 : ARROW_GAP * em);
    for (unsigned body = 0; body < diagram->body_count; body++) {
        SketchBody *place = &still->sketch->bodies[body];
        extent = rect_union(extent, rect_beside(vec2(-still->size.radius - em / 2, place->centre.y),
                                                vec2(-1, 0), still_get_caption_size(still, body)));
        if (still_is_first(still, body)) {
            const Vec2 arrow = still_get_arrow(still, still->moment, body),
                       label = still_get_label_size(still, body);
            x += is_close(diagram) ? ARROW_GAP * em : 0;
            place->tail = vec2(x, rect_centre(still_cover_group(still, body)).y);
            /* It must not go through the floor. */
            place->tail.y = fmin(place->tail.y, has_floor ? -arrow.y - em / 4 : INFINITY);
            place->tip = vec2_add(place->tail, arrow);
            const double y = place->centre.y;
            extent = rect_union(
                extent, rect_between(vec2(0, y - reach), vec2(x, has_floor ? 0 : y + reach)));
            extent = rect_union(extent, rect_between(place->tail, place->tip));
            labels = vec2(fmax(labels.x, label.x), labels.y + label.y);
        }
        extent = rect_union(extent, still_cover_group(still, body));
    }
    extent = sketch_cover_props(still->sketch, extent);
    return rect_union(extent,
                      rect_beside(vec2(x + em / 2, rect_centre(extent).y), vec2(1, 0), labels));
}

Rect still_sketch_on_line(const Still *still)
{
    Vec2 slots[MOST_BODIES] = {0};
    Vec2 ends[2];
    find_slots(still, slots, ends);
    place_on_line(still, slots);
    if (still->diagram->stages[still->moment].only_meets) {
        place_meeting(still, slots);
    }
    const bool is_level = still->diagram->kind == DIAGRAM_LEVEL;
    if (is_level) {
        sketch_add(still->sketch,
                   (Prop){PROP_GROUND, ends[0],
                          .to = diagram_has_ground(still->diagram) ? ends[1] : ends[0]});
    }
    add_line_props(still, slots, ends);
    if (diagram_has_ground(still->diagram)) {
        stretch_ground(still->sketch);
    }
    still_add_spark(still);
    return (is_level ? finish_level : finish_upright)(still, ends);
}
