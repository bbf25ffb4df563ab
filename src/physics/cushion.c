#include "physics/cushion.h"

/* A point in the cushion's own axes, which start at `from`. */
typedef struct {
    Vec2 tangent, normal; /* unit: along the cushion, and from the point towards its line */
    double length;
    double along, height;
    double tolerance; /* for touching */
} Bearing;

static Bearing take_bearing(const Cushion *cushion, Vec2 position, double radius)
{
    const Vec2 span = vec2_sub(cushion->to, cushion->from);
    const Vec2 offset = vec2_sub(position, cushion->from);
    const double length = vec2_length(span);
    const Vec2 tangent = vec2(span.x / length, span.y / length);
    const double left = vec2_cross(tangent, offset);
    return (Bearing){
        .tangent = tangent,
        .normal = vec2_without_noise(vec2_scale(vec2_perpendicular(tangent), left > 0 ? -1 : 1), 0),
        .length = length,
        .along = vec2_dot(tangent, offset),
        .height = fabs(left),
        .tolerance =
            touching_gap(radius, position) + 4 * DBL_EPSILON * (fabs(offset.x) + fabs(offset.y)),
    };
}

/* The face reaches past each end by the tolerance, so that a ball which is forecast to come over it
 * is found there in spite of rounding. */
static Clearance clearance_of(const Cushion *cushion, const Bearing *bearing, Vec2 position,
                              double radius)
{
    Clearance clearance = {.normal = bearing->normal, .gap = bearing->height - radius};
    if (bearing->along < -bearing->tolerance ||
        bearing->along > bearing->length + bearing->tolerance) {
        const Vec2 apart = vec2_sub(bearing->along < 0 ? cushion->from : cushion->to, position);
        clearance = (Clearance){vec2_unit(apart), vec2_length(apart) - radius, .at_end = true};
    }
    clearance.touches = clearance.gap <= bearing->tolerance;
    return clearance;
}

Clearance cushion_get_clearance(const Cushion *cushion, Vec2 position, double radius)
{
    const Bearing bearing = take_bearing(cushion, position, radius);
    return clearance_of(cushion, &bearing, position, radius);
}

/* The ball meets the face once it is both within a radius of the line and between the ends. It can
 * come between the ends last if it has only grazed one, as at a slight bend from one cushion to the
 * next. */
static double delay_to_face(const Bearing *bearing, const Ball *ball)
{
    if (!is_closing(bearing->normal, ball->velocity, vec2(0, 0))) {
        return INFINITY;
    }
    const double approach = vec2_dot(ball->velocity, bearing->normal);
    const double slide = vec2_dot(ball->velocity, bearing->tangent);
    /* From the end that it comes to first. */
    const double along = slide < 0 ? bearing->length - bearing->along : bearing->along;
    const double delay = larger(larger(bearing->height - ball->radius, 0) / approach,
                                along < 0 ? -along / fabs(slide) : 0);
    const bool in_front = delay * approach < bearing->height;
    return in_front && along + delay * fabs(slide) <= bearing->length ? delay : INFINITY;
}

/* An end is a ball at rest, of no size. */
static double delay_to_end(Vec2 end, const Ball *ball)
{
    const PairCourse course =
        pair_course(&(Flight){.ball = *ball}, &(Flight){.ball.position = end});
    return course.approach > 0 && !course_grazes(&course) ? course_get_delay(&course) : INFINITY;
}

double cushion_get_delay(const Cushion *cushion, const Ball *ball)
{
    const Bearing bearing = take_bearing(cushion, ball->position, ball->radius);
    const Clearance clearance = clearance_of(cushion, &bearing, ball->position, ball->radius);
    if (clearance.touches) {
        return is_closing(clearance.normal, ball->velocity, vec2(0, 0)) ? 0 : INFINITY;
    }
    return smaller(delay_to_face(&bearing, ball),
                   smaller(delay_to_end(cushion->from, ball), delay_to_end(cushion->to, ball)));
}
