/* The stages that take time: how each moves its body, and the props that it is drawn with. */
#pragma once

#include "draw/diagram/sketch.h"

typedef struct {
    const Diagram *diagram;
    unsigned stage;
    Vec2 start;  /* of the centre of its anchor */
    double span; /* about how far it goes, or the length of its string */
    double unit; /* the largest radius */
} Course;

typedef enum {
    COURSE_LASTING,  /* only what is there before and after it: a string, a spring, rough ground */
    COURSE_ACTING,   /* and a force */
    COURSE_MEASURED, /* and its path, with its height or distance */
} CourseDetail;

static inline bool stage_takes_time(StageKind kind)
{
    return kind != STAGE_BOUNCE && kind != STAGE_WALL && kind != STAGE_STICK &&
           kind != STAGE_EXPLODE;
}

static inline bool stage_is_swing(StageKind kind)
{
    return kind == STAGE_SWING_DOWN || kind == STAGE_SWING_UP;
}

/* From the start, at that share of its time. */
Vec2 course_get_offset(const Course *course, double share);

/* At the body's true speeds, with `span` in metres. */
double course_get_duration(const Course *course);

void course_add_props(const Course *course, double share, CourseDetail detail, Sketch *sketch);
