#include "draw/diagram/still.h"

#include "draw/diagram/contact.h"
#include "draw/diagram/course.h"

/* In ems. */
#define SHORTEST_ARROW 0.8
#define LEAST_LABEL 6.0 /* so that the two sides of a comparison are laid out alike */
#define FOOTNOTE_LINE 1.7
#define LONGEST_NAME 8.0

/* Of a `length`. */
#define PITCH                                                                                      \
    4.5 /* from one body to the next on a level line: two arrows that meet do not touch            \
         */
#define TRAVEL 2.0

typedef struct {
    const Diagram *diagram;
    unsigned moment;
    StillSize size;
    bool has_captions;
    Sketch *sketch;
} Still;

static bool is_first(const Still *still, unsigned body)
{
    return still->diagram->motions[still->moment][body].first == body;
}

static Vec2 get_arrow(const Still *still, unsigned moment, unsigned body)
{
    const DiagramMotion *motion = &still->diagram->motions[moment][body];
    const double longest = LONGEST_ARROW * still->size.length;
    if (motion->is_hidden || !motion->is_known) {
        return vec2_scale(motion->heading, 0.6 * longest);
    }
    const double share = vec2_length(motion->velocity) / still->diagram->top_speed;
    return vec2_scale(vec2_unit(motion->velocity),
                      share > 1e-12 ? fmax(share * longest, SHORTEST_ARROW * still->size.em) : 0);
}

/* Of its velocity and, unless it has a line of its own, its footnote. */
static Vec2 get_label_size(const Still *still, unsigned body)
{
    const DiagramMotion *motion = &still->diagram->motions[still->moment][body];
    const bool is_brief = still->size.is_brief;
    Vec2 size = vec2_scale(is_brief ? motion->fact.brief_size : motion->fact.size, VELOCITY_TYPE);
    size.x = fmax(size.x, is_brief || still->diagram->stage_count > 1 ? 0 : LEAST_LABEL);
    if (still->diagram->kind != DIAGRAM_LEVEL) {
        size = vec2(fmax(size.x, NOTE_TYPE * motion->footnote.size.x),
                    size.y + NOTE_TYPE * motion->footnote.size.y);
    }
    return vec2_scale(size, still->size.em);
}

static Vec2 get_caption_size(const Still *still, unsigned index)
{
    const DiagramBody *body = &still->diagram->bodies[index];
    const Vec2 mass = vec2_scale(body->mass.brief_size, NOTE_TYPE);
    const double name = fmin(body->name_width, LONGEST_NAME);
    const Vec2 size = still->diagram->kind == DIAGRAM_LEVEL
                          ? vec2(mass.x + fmin(name, 3) + 1, fmax(mass.y, TEXT_LINE))
                          : vec2(fmax(mass.x, name), mass.y + (name > 0 ? TEXT_LINE : 0));
    return vec2_scale(size, still->has_captions ? still->size.em : 0);
}

/* The stage nearest to `from`, in that direction, which the body takes part in; or 0. */
static unsigned find_stage(const Diagram *diagram, unsigned body, unsigned from, int way)
{
    for (int stage = (int)from; stage >= 1 && stage <= (int)diagram->stage_count; stage += way) {
        if (diagram->stages[stage].involves[body]) {
            return (unsigned)stage;
        }
    }
    return 0;
}

/* Whether the stage brings its body to its usual place. The others take it away from there. */
static bool leads_in(const Diagram *diagram, unsigned stage)
{
    const StageKind kind = diagram->stages[stage].stage.kind;
    const unsigned body = diagram->stages[stage].stage.bodies[0];
    return kind == STAGE_FALL || kind == STAGE_SWING_DOWN ||
           ((kind == STAGE_SLIDE || kind == STAGE_PUSH) &&
            find_stage(diagram, body, stage - 1, -1) == 0 &&
            find_stage(diagram, body, stage + 1, 1) != 0);
}

/* The stage that keeps the body from its usual place at that moment; or 0. */
static unsigned find_displacing(const Diagram *diagram, unsigned moment, unsigned body)
{
    const unsigned last = find_stage(diagram, body, moment, -1);
    const unsigned next = find_stage(diagram, body, moment + 1, 1);
    if (last > 0 && stage_takes_time(diagram->stages[last].stage.kind) &&
        !leads_in(diagram, last)) {
        return last;
    }
    return next > 0 && leads_in(diagram, next) ? next : 0;
}

/* `home` is the usual place of its anchor's centre. */
static Course get_course(const Still *still, unsigned number, Vec2 home)
{
    const DiagramStage *stage = &still->diagram->stages[number];
    const StillSize size = still->size;
    const double travel = fmax(TRAVEL * size.length, 2.3 * size.radius);
    Course course = {still->diagram, number, home, travel * (0.45 + 0.55 * stage->scale),
                     size.radius};
    if (stage_is_swing(stage->stage.kind)) {
        course.span = 2 * size.radius + 2.4 * size.em;
    } else if (stage->stage.kind == STAGE_SPRING) {
        course.span = size.length;
    } else if (stage->stage.kind == STAGE_PUSH && stage->span.value == NULL) {
        course.span = 0;
    } else if (still->diagram->kind != DIAGRAM_LEVEL) {
        course.span += size.radius;
    }
    if (leads_in(still->diagram, number)) {
        course.start = vec2_sub(home, course_get_offset(&course, 1));
    }
    return course;
}

/* Puts the body's group about that point, and returns its anchor's centre. */
static Vec2 place_group(const Still *still, unsigned body, Vec2 origin)
{
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_group(still->diagram, still->moment, body, centres);
    for (unsigned member = 0; member < still->diagram->body_count; member++) {
        if (diagram_joins(still->diagram, still->moment, member, body)) {
            still->sketch->bodies[member].centre =
                vec2_along(origin, centres[member], still->size.radius);
        }
    }
    return still->sketch->bodies[diagram_find_anchor(still->diagram, still->moment, body)].centre;
}

static Rect cover_group(const Still *still, unsigned body)
{
    Rect extent = rect_around(still->sketch->bodies[body].centre, vec2(0, 0));
    for (unsigned member = 0; member < still->diagram->body_count; member++) {
        const SketchBody *place = &still->sketch->bodies[member];
        if (diagram_joins(still->diagram, still->moment, member, body)) {
            extent = rect_union(
                extent, rect_around(place->centre, vec2(2 * place->radius, 2 * place->radius)));
        }
    }
    return extent;
}

static void move_group(const Still *still, unsigned body, Vec2 shift)
{
    for (unsigned member = 0; member < still->diagram->body_count; member++) {
        SketchBody *place = &still->sketch->bodies[member];
        if (diagram_joins(still->diagram, still->moment, member, body)) {
            place->centre = vec2_add(place->centre, shift);
            place->tail = vec2_add(place->tail, shift);
            place->tip = vec2_add(place->tip, shift);
        }
    }
}

/* Takes the body from its usual place to where the stage has it now. */
static void follow_course(const Still *still, unsigned stage, unsigned body, Vec2 home)
{
    const Course course = get_course(still, stage, home);
    const Vec2 place = vec2_add(course.start, course_get_offset(&course, stage <= still->moment));
    move_group(still, body, vec2_sub(place, home));
}

/* Between the first two pieces of what is about to explode. */
static void add_spark(const Still *still)
{
    const Diagram *diagram = still->diagram;
    const Stage *next = &diagram->stages[MIN(still->moment + 1, diagram->stage_count)].stage;
    if (still->moment < diagram->stage_count && next->kind == STAGE_EXPLODE) {
        const SketchBody *a = &still->sketch->bodies[next->bodies[0]];
        const SketchBody *b = &still->sketch->bodies[next->bodies[1]];
        const Vec2 touch = vec2_mix(a->centre, b->centre, a->radius / (a->radius + b->radius));
        const double size = fmin(0.6 * still->size.em, 0.7 * fmin(a->radius, b->radius));
        sketch_add(still->sketch, (Prop){PROP_SPARK, touch, .to = vec2_add(touch, vec2(size, 0))});
    }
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
        if (!stage_takes_time(kind)) {
            continue;
        }
        const unsigned anchor = diagram_find_anchor(diagram, number, stage->stage.bodies[0]);
        const unsigned displacing = find_displacing(diagram, moment, anchor);
        const double lift = is_level ? still->sketch->bodies[anchor].radius : 0;
        const Course course = get_course(still, number, vec2_sub(slots[anchor], vec2(0, lift)));
        /* A height is measured while the body is up there, and a distance once it has been gone. */
        const bool drops = (kind == STAGE_FALL || kind == STAGE_SWING_DOWN) &&
                           find_displacing(diagram, number - 1, anchor) == number;
        if (moment == (drops ? number - 1 : number)) {
            course_add_props(&course, moment >= number, COURSE_MEASURED, still->sketch);
        } else if (displacing == number || kind == STAGE_SLIDE ||
                   (displacing == 0 && (moment >= number) == leads_in(diagram, number))) {
            course_add_props(&course, moment >= number, COURSE_LASTING, still->sketch);
        }
    }
}

static void place_on_line(const Still *still, const Vec2 slots[MOST_BODIES])
{
    const Diagram *diagram = still->diagram;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (!is_first(still, body)) {
            continue;
        }
        const unsigned anchor = diagram_find_anchor(diagram, still->moment, body);
        const Vec2 home = place_group(still, body, slots[anchor]);
        const unsigned stage = find_displacing(diagram, still->moment, body);
        if (stage > 0) {
            follow_course(still, stage, body, home);
        } else if (diagram->stage_count == 1) { /* with no prop to keep to, it stands midway */
            Rect span = rect_around(slots[body], vec2(0, 0));
            for (unsigned member = 0; member < diagram->body_count; member++) {
                if (diagram_joins(diagram, still->moment, member, body)) {
                    span = rect_union(span, rect_around(slots[member], vec2(0, 0)));
                }
            }
            const Vec2 axis = diagram_get_axis(diagram);
            const Vec2 shift = vec2_sub(rect_centre(span), rect_centre(cover_group(still, body)));
            move_group(still, body, vec2_scale(axis, vec2_dot(shift, axis)));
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
        const Vec2 caption = get_caption_size(still, body);
        captions = vec2(captions.x + caption.x, fmax(captions.y, caption.y));
        if (is_first(still, body)) {
            SketchBody *place = &still->sketch->bodies[body];
            const Rect group = cover_group(still, body);
            const Vec2 label = get_label_size(still, body);
            const Vec2 footnote =
                vec2_scale(diagram->motions[still->moment][body].footnote.size, NOTE_TYPE * em);
            place->tail = vec2(rect_centre(group).x, group.y - ARROW_GAP * em);
            place->tip = vec2_add(place->tail, get_arrow(still, still->moment, body));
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
                                                vec2(-1, 0), get_caption_size(still, body)));
        if (is_first(still, body)) {
            const Vec2 arrow = get_arrow(still, still->moment, body),
                       label = get_label_size(still, body);
            x += is_close(diagram) ? ARROW_GAP * em : 0;
            place->tail = vec2(x, rect_centre(cover_group(still, body)).y);
            /* It must not go through the floor. */
            place->tail.y = fmin(place->tail.y, has_floor ? -arrow.y - em / 4 : INFINITY);
            place->tip = vec2_add(place->tail, arrow);
            const double y = place->centre.y;
            extent = rect_union(
                extent, rect_between(vec2(0, y - reach), vec2(x, has_floor ? 0 : y + reach)));
            extent = rect_union(extent, rect_between(place->tail, place->tip));
            labels = vec2(fmax(labels.x, label.x), labels.y + label.y);
        }
        extent = rect_union(extent, cover_group(still, body));
    }
    extent = sketch_cover_props(still->sketch, extent);
    return rect_union(extent,
                      rect_beside(vec2(x + em / 2, rect_centre(extent).y), vec2(1, 0), labels));
}

static Rect sketch_on_line(const Still *still)
{
    Vec2 slots[MOST_BODIES] = {0};
    Vec2 ends[2];
    find_slots(still, slots, ends);
    place_on_line(still, slots);
    const bool is_level = still->diagram->kind == DIAGRAM_LEVEL;
    if (is_level) {
        sketch_add(still->sketch,
                   (Prop){PROP_GROUND, ends[0],
                          .to = diagram_has_ground(still->diagram) ? ends[1] : ends[0]});
    }
    add_line_props(still, slots, ends);
    add_spark(still);
    return (is_level ? finish_level : finish_upright)(still, ends);
}

/* The arrow lies outside the group: behind it if it `arrives`, and else in front. Returns the
 * extent of both, with the labels. */
static Rect add_arrow_in_plane(const Still *still, unsigned body, bool arrives)
{
    const Diagram *diagram = still->diagram;
    const double em = still->size.em;
    SketchBody *place = &still->sketch->bodies[body];
    const Vec2 arrow = get_arrow(still, still->moment, body);
    const Vec2 way = vec2_scale(vec2_unit(arrow), arrives ? -1 : 1);
    const Rect group = cover_group(still, body);
    const Vec2 middle = rect_centre(group);
    const Vec2 anchor =
        still->sketch->bodies[diagram_find_anchor(diagram, still->moment, body)].centre;
    const double rim = vec2_dot(vec2_sub(anchor, middle), way) +
                       still->size.radius * diagram_get_girth(diagram, still->moment, body, way);
    place->tail = vec2_along(middle, way, rim + em / 4 + (arrives ? vec2_length(arrow) : 0));
    place->tip = vec2_add(place->tail, arrow);

    const Vec2 label = get_label_size(still, body), caption = get_caption_size(still, body);
    if (vec2_length(arrow) == 0) {
        return rect_union(group,
                          rect_around(middle, vec2(label.x, group.height + 2 * label.y + em)));
    }
    const Vec2 far = arrives ? place->tail : place->tip;
    const Rect extent = rect_union(group, rect_around(far, vec2(label.x, 2 * label.y + em)));
    return rect_union(extent, rect_around(middle, vec2(caption.x, group.height + caption.y)));
}

/* Marks the body's direction, if it was given as an angle and is new at this moment. */
static void add_heading(const Still *still, unsigned body, bool arrives)
{
    const Rect group = cover_group(still, body);
    const double turn = arrives ? -1 : 1;
    sketch_add_angle(still->sketch, rect_centre(group), fmax(group.width, group.height) / 2,
                     vec2(turn, 0), vec2_scale(get_arrow(still, still->moment, body), turn),
                     &still->diagram->motions[still->moment][body].angle);
}

static void add_wall_in_plane(const Still *still, const DiagramStage *stage)
{
    const unsigned body = stage->stage.bodies[0], moment = still->moment;
    const SketchBody *place = &still->sketch->bodies[body];
    const Vec2 along = vec2_perpendicular(stage->normal);
    sketch_add_wall(still->sketch, vec2(0, 0), stage->normal, 3 * still->size.radius);
    /* The way in is shown with the way out, unless it has the first moment to itself. */
    const Vec2 ways[2] = {
        moment == 1 ? vec2(0, 0) : vec2_scale(get_arrow(still, MAX(moment, 1) - 1, body), -1),
        moment == 0 ? vec2(0, 0) : get_arrow(still, moment, body),
    };
    if (moment > 1) {
        sketch_add(still->sketch, (Prop){PROP_GUIDE, place->centre,
                                         .to = vec2_along(place->centre, vec2_unit(ways[0]),
                                                          place->radius + 2.3 * still->size.em)});
    }
    for (int i = 0; i < 2; i++) {
        sketch_add_angle(still->sketch, place->centre, place->radius,
                         vec2_scale(along, copysign(1, vec2_dot(along, ways[i]))), ways[i],
                         &stage->angles[i]);
    }
}

/* They are about to touch, or have begun to part. */
static void place_impact(const Still *still, unsigned number)
{
    const Diagram *diagram = still->diagram;
    const DiagramStage *stage = &diagram->stages[number];
    const StageKind kind = stage->stage.kind;
    const double em = still->size.em;
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_impact(diagram, number, centres);
    Rect whole =
        rect_around(vec2_scale(centres[stage->stage.bodies[0]], still->size.radius), vec2(0, 0));
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage->involves[body]) {
            still->sketch->bodies[body].centre = vec2_scale(centres[body], still->size.radius);
            whole = rect_union(whole, rect_around(still->sketch->bodies[body].centre, vec2(0, 0)));
        }
    }
    const bool are_apart =
        kind != STAGE_WALL &&
        !diagram_joins(diagram, still->moment, stage->stage.bodies[0], stage->stage.bodies[1]);
    for (unsigned i = 0; are_apart && i < stage->stage.body_count; i++) {
        const unsigned body = stage->stage.bodies[i];
        const Vec2 outwards = vec2_sub(rect_centre(cover_group(still, body)), rect_centre(whole));
        const double gap = kind != STAGE_BOUNCE || still->moment > 0 ? 0.6 * em : 0;
        move_group(still, body, vec2_scale(vec2_unit(outwards), gap));
    }
    if (kind == STAGE_BOUNCE || kind == STAGE_WALL) {
        const Vec2 reach = vec2_scale(stage->normal, 2 * still->size.radius + 2.3 * em);
        sketch_add(still->sketch, (Prop){PROP_NORMAL, vec2_scale(reach, -1),
                                         .to = kind == STAGE_WALL ? vec2(0, 0) : reach});
    }
    if (kind == STAGE_WALL) {
        add_wall_in_plane(still, stage);
    } else if (kind == STAGE_BOUNCE && still->moment == 0) {
        const SketchBody *second = &still->sketch->bodies[stage->stage.bodies[1]];
        sketch_add_angle(still->sketch, second->centre, second->radius, vec2(1, 0), stage->normal,
                         &stage->angles[0]);
    }
}

/* Whether the arrow would run into another body if it lay in front. */
static bool is_blocked(const Still *still, const DiagramStage *stage, unsigned body)
{
    const Vec2 way = vec2_unit(get_arrow(still, still->moment, body));
    const Vec2 middle = rect_centre(cover_group(still, body));
    if (stage->stage.kind == STAGE_WALL) {
        return vec2_dot(way, stage->normal) > 0;
    }
    for (unsigned other = 0; other < still->diagram->body_count; other++) {
        const SketchBody *place = &still->sketch->bodies[other];
        const Vec2 apart = vec2_sub(place->centre, middle);
        if (stage->involves[other] && !diagram_joins(still->diagram, still->moment, other, body) &&
            vec2_dot(way, apart) > 0 &&
            (still->moment == 0 ||
             fabs(vec2_cross(way, apart)) < place->radius + still->size.em / 2)) {
            return true;
        }
    }
    return false;
}

/* The stage that has just happened, or at the start the first. The other bodies stand under it. */
static Rect sketch_in_plane(const Still *still)
{
    const Diagram *diagram = still->diagram;
    const unsigned number = MAX(still->moment, 1);
    const DiagramStage *stage = &diagram->stages[number];
    if (diagram->stage_count > 0 && stage_takes_time(stage->stage.kind)) {
        const Vec2 home = place_group(still, stage->stage.bodies[0], vec2(0, 0));
        const Course course = get_course(still, number, home);
        const bool at_start = number == 1 && (stage->stage.kind == STAGE_FALL ||
                                              stage->stage.kind == STAGE_SWING_DOWN);
        follow_course(still, number, stage->stage.bodies[0], home);
        course_add_props(&course, still->moment > 0,
                         (still->moment == 0) == at_start ? COURSE_MEASURED : COURSE_LASTING,
                         still->sketch);
    } else if (diagram->stage_count > 0) {
        place_impact(still, number);
    }
    Rect extent = {0};
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage->involves[body] && is_first(still, body)) {
            const bool arrives = is_blocked(still, stage, body);
            extent = rect_union(extent, add_arrow_in_plane(still, body, arrives));
            add_heading(still, body, arrives);
        }
    }
    extent = sketch_cover_props(still->sketch, extent);
    Vec2 corner = vec2(extent.x, extent.y + extent.height);
    for (unsigned body = 0, placed = 0; body < diagram->body_count; body++) {
        if (!stage->involves[body] && is_first(still, body)) {
            corner = placed++ % 3 == 0 ? vec2(extent.x, extent.y + extent.height) : corner;
            place_group(still, body, vec2(0, 0));
            const Rect own = add_arrow_in_plane(still, body, false);
            move_group(still, body, vec2_sub(corner, rect_corner(own)));
            extent = rect_union(extent, (Rect){corner.x, corner.y, own.width, own.height});
            corner.x += own.width;
        }
    }
    add_spark(still);
    return extent;
}

Rect still_sketch(const Diagram *diagram, unsigned moment, StillSize size, bool has_captions,
                  Sketch *sketch)
{
    const Still still = {diagram, moment, size, has_captions, sketch};
    sketch->em = size.em;
    sketch->prop_count = 0;
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        sketch->bodies[body] = (SketchBody){.radius = size.radius * diagram->bodies[body].radius};
    }
    return diagram->kind == DIAGRAM_PLANE ? sketch_in_plane(&still) : sketch_on_line(&still);
}
