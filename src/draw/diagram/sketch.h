/* One moment of a diagram on the page: the bodies, their arrows, and the props round them. */
#pragma once

#include "draw/appearance.h"
#include "draw/diagram/diagram.h"
#include "draw/rect.h"

enum { MOST_PROPS = 8 * MOST_STAGES };

/* In ems: the size of a velocity's type, which is what the figure is for, and of other maths. */
#define VELOCITY_TYPE 1.35
#define NOTE_TYPE 1.15

typedef enum {
    PROP_GROUND,
    PROP_ROUGH, /* ground with friction */
    PROP_WALL,  /* solid on the right of the way from one end to the other */
    PROP_STRING,
    PROP_SPRING,
    PROP_FORCE,
    PROP_GUIDE,
    PROP_NORMAL,
    PROP_PATH,  /* a curve through `via` */
    PROP_GHOST, /* where a body was: a circle about `from`, through `to` */
    PROP_SPARK, /* likewise */
    PROP_MEASURE,
    PROP_ANGLE, /* the shorter arc about `via` */
} PropKind;

typedef struct {
    PropKind kind;
    Vec2 from, to, via;
    const DiagramFact *fact; /* to write beside it; or NULL */
    Vec2 side;               /* where that should go */
} Prop;

typedef struct {
    Vec2 centre;
    double radius;
    Vec2 tail, tip; /* of its arrow, which the first of stuck bodies has */
} SketchBody;

typedef struct {
    double em;
    SketchBody bodies[MOST_BODIES];
    Prop props[MOST_PROPS];
    size_t prop_count;
} Sketch;

void sketch_add(Sketch *sketch, Prop prop);
void sketch_add_wall(Sketch *sketch, Vec2 middle, Vec2 inwards, double half_length);

/* The arc from one direction to another, with a guide along the first. */
void sketch_add_angle(Sketch *sketch, Vec2 vertex, double radius, Vec2 from, Vec2 to,
                      const DiagramFact *fact);

void sketch_move(Sketch *sketch, Vec2 shift);

/* The box that its fact would like, at that size. */
Rect prop_place_fact(const Prop *prop, Vec2 size, double em);

/* Widens `extent` to hold the props, with their facts. */
Rect sketch_cover_props(const Sketch *sketch, Rect extent);

/* Where words can begin under a level ground at that height. */
double sketch_get_underline(const Sketch *sketch, double ground);

/* The props and the bodies, without arrows or words. */
void sketch_paint(cairo_t *cr, const Sketch *sketch, const Diagram *diagram, unsigned moment,
                  const Appearance *appearance);

/* The box of that size which stands on one side of a point. */
static inline Rect rect_beside(Vec2 point, Vec2 side, Vec2 size)
{
    return rect_around(vec2_along(point, side, (fabs(side.x) * size.x + fabs(side.y) * size.y) / 2),
                       size);
}
