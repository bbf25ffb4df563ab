/* What the sketches on a line and in a plane share. */
#include "draw/diagram/still-private.h"

#include "draw/diagram/contact.h"

/* In ems. */
#define SHORTEST_ARROW 1.1
#define LEAST_LABEL 6.0 /* so that the two sides of a comparison are laid out alike */
#define LONGEST_NAME 8.0

#define TRAVEL 2.0 /* of a `length` */

bool still_is_first(const Still *still, unsigned body)
{
    return still->diagram->motions[still->moment][body].first == body;
}

Vec2 still_get_arrow(const Still *still, unsigned moment, unsigned body)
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

Vec2 still_get_label_size(const Still *still, unsigned body)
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

Vec2 still_get_caption_size(const Still *still, unsigned index)
{
    const DiagramBody *body = &still->diagram->bodies[index];
    const Vec2 mass = vec2_scale(body->mass.brief_size, NOTE_TYPE);
    const double name = fmin(body->name_width, LONGEST_NAME);
    const Vec2 size = still->diagram->kind == DIAGRAM_LEVEL
                          ? vec2(mass.x + fmin(name, 3) + 1, fmax(mass.y, TEXT_LINE))
                          : vec2(fmax(mass.x, name), mass.y + (name > 0 ? TEXT_LINE : 0));
    return vec2_scale(size, still->has_captions ? still->size.em : 0);
}

bool diagram_leads_in(const Diagram *diagram, unsigned stage)
{
    const StageKind kind = diagram->stages[stage].stage.kind;
    const unsigned body = diagram->stages[stage].stage.bodies[0];
    return kind == STAGE_FALL || kind == STAGE_SWING_DOWN ||
           ((kind == STAGE_SLIDE || kind == STAGE_PUSH) &&
            diagram_find_stage(diagram, body, stage - 1, -1) == 0 &&
            diagram_find_stage(diagram, body, stage + 1, 1) != 0);
}

Course still_get_course(const Still *still, unsigned number, Vec2 home)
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
    if (diagram_leads_in(still->diagram, number)) {
        course.start = vec2_sub(home, course_get_offset(&course, 1));
    }
    return course;
}

Vec2 still_place_group(const Still *still, unsigned body, Vec2 origin)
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

Rect still_cover_group(const Still *still, unsigned body)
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

void still_move_group(const Still *still, unsigned body, Vec2 shift)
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

void still_follow_course(const Still *still, unsigned stage, unsigned body, Vec2 home)
{
    const Course course = still_get_course(still, stage, home);
    const Vec2 place = vec2_add(course.start, course_get_offset(&course, stage <= still->moment));
    still_move_group(still, body, vec2_sub(place, home));
}

void still_add_spark(const Still *still)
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

Rect still_sketch(const Diagram *diagram, unsigned moment, StillSize size, bool has_captions,
                  Sketch *sketch)
{
    const Still still = {diagram, moment, size, has_captions, sketch};
    sketch->em = size.em;
    sketch->prop_count = 0;
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        sketch->bodies[body] = (SketchBody){.radius = size.radius * diagram->bodies[body].radius};
    }
    return diagram->kind == DIAGRAM_PLANE ? still_sketch_in_plane(&still)
                                          : still_sketch_on_line(&still);
}
