#include "draw/diagram/course.h"

#include "draw/diagram/contact.h"

#define SQUASHED 0.7 /* what is left of a spring, beside its squash */

static const DiagramStage *get_stage(const Course *course)
{
    return &course->diagram->stages[course->stage];
}

static double get_mean_speed(const DiagramStage *stage)
{
    return (vec2_length(stage->before) + vec2_length(stage->after)) / 2;
}

static Vec2 get_way(const DiagramStage *stage)
{
    const Vec2 sum = vec2_add(stage->before, stage->after);
    return vec2_unit(vec2_length(sum) > 0 ? sum : stage->before);
}

static Vec2 get_front(const Course *course, Vec2 way)
{
    const unsigned body = get_stage(course)->stage.bodies[0];
    return vec2_scale(diagram_get_front(course->diagram, course->stage, body, way), course->unit);
}

static double get_girth(const Course *course, Vec2 way)
{
    return vec2_dot(get_front(course, way), way);
}

/* From the pivot to the body. */
static Vec2 get_string(const Course *course, double share)
{
    const DiagramStage *stage = get_stage(course);
    const double turn =
        stage->stage.kind == STAGE_SWING_UP ? sin(share * G_PI_2) : -cos(share * G_PI_2);
    return vec2_polar(course->span, 90 - copysign(stage->swing, get_way(stage).x) * turn);
}

double course_get_duration(const Course *course)
{
    const DiagramStage *stage = get_stage(course);
    const double arc = stage_is_swing(stage->stage.kind) ? G_PI / 4 * stage->swing * G_PI / 180 : 1;
    return arc * course->span / get_mean_speed(stage);
}

Vec2 course_get_offset(const Course *course, double share)
{
    const DiagramStage *stage = get_stage(course);
    if (stage_is_swing(stage->stage.kind)) {
        return vec2_sub(get_string(course, share), get_string(course, 0));
    }
    return vec2_scale(vec2_mix(stage->before, stage->after, share / 2),
                      share * course_get_duration(course));
}

static Vec2 get_place(const Course *course, double share)
{
    return vec2_add(course->start, course_get_offset(course, share));
}

/* The path, and the body as it is at the other end. */
static void add_path(const Course *course, double share, Sketch *sketch)
{
    const Diagram *diagram = course->diagram;
    const DiagramStage *stage = get_stage(course);
    const unsigned anchor = diagram_find_anchor(diagram, course->stage, stage->stage.bodies[0]);
    const double radius = course->unit * diagram->bodies[anchor].radius;
    const Vec2 other = get_place(course, 1 - share);
    /* Half way round a swing is not half way through its time. */
    const double middle = stage->stage.kind == STAGE_SWING_UP     ? 1.0 / 3
                          : stage->stage.kind == STAGE_SWING_DOWN ? 2.0 / 3
                                                                  : 0.5;
    sketch_add(sketch, (Prop){PROP_PATH, course->start, get_place(course, 1),
                              .via = get_place(course, middle)});
    if (vec2_distance(course->start, get_place(course, 1)) > 1.7 * radius) {
        sketch_add(sketch, (Prop){PROP_GHOST, other, .to = vec2_add(other, vec2(radius, 0))});
    }
}

/* Beside the higher end, on the side away from the lower. */
static void add_height(const Course *course, Sketch *sketch)
{
    const DiagramFact *height = &get_stage(course)->span;
    const Vec2 end = get_place(course, 1);
    const Vec2 high = end.y < course->start.y ? end : course->start;
    const Vec2 low = end.y < course->start.y ? course->start : end;
    const Vec2 side = vec2(high.x > low.x ? 1 : -1, 0);
    const double x = high.x + side.x * (get_girth(course, side) + 0.6 * sketch->em);
    if (height->value != NULL) {
        sketch_add(sketch, (Prop){PROP_GUIDE, low, .to = vec2(x, low.y)});
        sketch_add(sketch, (Prop){PROP_GUIDE, high, .to = vec2(x, high.y)});
        sketch_add(sketch, (Prop){PROP_MEASURE, vec2(x, high.y), vec2(x, low.y), .fact = height,
                                  .side = side});
    }
}

/* Straight down from the body, where its captions and its arrow are not. */
static void add_drop(const Course *course, Sketch *sketch)
{
    const double girth = get_girth(course, vec2(0, 1)), x = course->start.x;
    const double first = course->start.y + girth, last = get_place(course, 1).y + girth;
    const double low = fmax(first, last);
    sketch_add(sketch,
               (Prop){PROP_GUIDE, vec2(x - sketch->em, low), .to = vec2(x + sketch->em, low)});
    sketch_add(sketch, (Prop){PROP_MEASURE, vec2(x, first), vec2(x, last),
                              .fact = &get_stage(course)->span, .side = {-1, 0}});
}

/* Below the way that it goes, or on the left. */
static Vec2 get_underside(Vec2 way)
{
    const Vec2 side = vec2_perpendicular(way);
    return vec2_scale(side, side.y > 0 || (side.y == 0 && side.x < 0) ? 1 : -1);
}

static void add_distance(const Course *course, Sketch *sketch)
{
    const DiagramStage *stage = get_stage(course);
    const Vec2 side = get_underside(get_way(stage));
    const Vec2 from = vec2_along(course->start, side, get_girth(course, side) + 0.75 * sketch->em);
    if (stage->span.value != NULL) {
        sketch_add(sketch, (Prop){PROP_MEASURE, from, vec2_add(from, course_get_offset(course, 1)),
                                  .fact = &stage->span, .side = side});
    }
}

static void add_string(const Course *course, double share, bool is_measured, Sketch *sketch)
{
    const DiagramStage *stage = get_stage(course);
    const Vec2 pivot = vec2_sub(course->start, get_string(course, 0));
    const Vec2 string = get_string(course, share);
    sketch_add_wall(sketch, pivot, vec2(0, -1), sketch->em);
    sketch_add(sketch, (Prop){PROP_STRING, pivot, vec2_add(pivot, string),
                              .fact = is_measured ? &stage->string : NULL,
                              .side = vec2_scale(get_underside(vec2_unit(string)), -1)});
    if (is_measured) {
        sketch_add_angle(sketch, pivot, 0.3 * sketch->em, vec2(0, 1), string, &stage->angles[0]);
    }
}

static void add_spring(const Course *course, double share, Sketch *sketch)
{
    const Vec2 way = get_way(get_stage(course));
    const Vec2 front = get_front(course, way);
    const Vec2 wall =
        vec2_along(get_place(course, 1), way, get_girth(course, way) + SQUASHED * course->span);
    const Vec2 end = vec2_add(get_place(course, share), front);
    sketch_add(sketch, (Prop){PROP_SPRING, end,
                              .to = vec2_along(end, way, vec2_dot(vec2_sub(wall, end), way))});
    sketch_add_wall(sketch, wall, way, get_girth(course, get_underside(way)));
}

static void add_rough_ground(const Course *course, Sketch *sketch)
{
    const Vec2 way = get_way(get_stage(course)), side = get_underside(way);
    const Vec2 drop = vec2_scale(side, get_girth(course, side));
    if (get_stage(course)->is_rough && course->diagram->kind == DIAGRAM_LEVEL) {
        sketch_add(sketch, (Prop){PROP_ROUGH, vec2_add(course->start, drop),
                                  .to = vec2_add(get_place(course, 1), drop)});
    }
}

static void add_force(const Course *course, double share, Sketch *sketch)
{
    const Vec2 back = vec2_scale(get_stage(course)->normal, -1);
    const Vec2 tip =
        vec2_along(get_place(course, share), back, get_girth(course, back) + sketch->em / 5);
    sketch_add(sketch, (Prop){PROP_FORCE, vec2_along(tip, back, 2.4 * sketch->em), .to = tip});
}

void course_add_props(const Course *course, double share, CourseDetail detail, Sketch *sketch)
{
    const DiagramStage *stage = get_stage(course);
    const StageKind kind = stage->stage.kind;
    const bool is_measured = detail == COURSE_MEASURED;
    if (is_measured && course->diagram->kind == DIAGRAM_UPRIGHT &&
        (kind == STAGE_FALL || kind == STAGE_RISE)) {
        add_drop(course, sketch);
    } else if (is_measured && course->span > 0) {
        const bool has_height = stage_is_swing(kind) || kind == STAGE_FALL || kind == STAGE_RISE;
        add_path(course, share, sketch);
        (has_height ? add_height : add_distance)(course, sketch);
    }
    if (stage_is_swing(kind) && stage->has_string) {
        add_string(course, share, is_measured, sketch);
    } else if (kind == STAGE_SPRING) {
        add_spring(course, share, sketch);
    } else if (kind == STAGE_SLIDE) {
        add_rough_ground(course, sketch);
    } else if (kind == STAGE_PUSH && detail != COURSE_LASTING) {
        add_force(course, share, sketch);
    }
}
