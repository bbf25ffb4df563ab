/* When a ball touches or will meet a cushion, by the same rules as in flight.h. */
#pragma once

#include "physics/flight.h"

/* How a ball stands to the nearest point of a cushion. */
typedef struct {
    Vec2 normal; /* unit, into the cushion */
    double gap;  /* negative for a ball that crosses it */
    bool touches;
    bool at_end;
} Clearance;

Clearance cushion_get_clearance(const Cushion *cushion, Vec2 position, double radius);

/* A quick test comes first, as most balls are well off a cushion's line. */
static inline bool cushion_touches(const Cushion *cushion, Vec2 position, double radius)
{
    const Vec2 span = vec2_sub(cushion->to, cushion->from);
    const double area = vec2_cross(span, vec2_sub(position, cushion->from));
    return area * area < 1.01 * radius * radius * vec2_dot(span, span) &&
           cushion_get_clearance(cushion, position, radius).touches;
}

/* A quick test that rules out most cushions: both ends are well to one side of the ball's path. */
static inline bool cushion_may_meet(const Cushion *cushion, const Ball *ball)
{
    const double from = vec2_cross(ball->velocity, vec2_sub(cushion->from, ball->position));
    const double to = vec2_cross(ball->velocity, vec2_sub(cushion->to, ball->position));
    const double reach2 = ball->radius * ball->radius * vec2_dot(ball->velocity, ball->velocity);
    return from * to <= 0 || smaller(from * from, to * to) < 1.01 * reach2;
}

/* How long until the ball collides with it, or INFINITY. */
double cushion_get_delay(const Cushion *cushion, const Ball *ball);
