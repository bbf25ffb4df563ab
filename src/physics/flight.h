/* A ball in flight, and the rules for when it touches, closes on and will meet something.
 *
 * Every forecast here depends on the flights alone, never on when it is asked for. That makes a run
 * the same bit for bit however it is paused, restored or indexed. */
#pragma once

#include "physics/collision.h"
#include "physics/instant.h"

#include <float.h>

/* Two things close when they approach faster than this share of the larger speed. */
#define CLOSING_SHARE 1e-12

/* One cache line. */
typedef struct {
    Ball ball; /* as its last collision left it */
    Instant stamp;
} Flight;

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

static inline Vec2 flight_position(const Flight *flight, Instant now)
{
    return vec2_along(flight->ball.position, flight->ball.velocity,
                      instant_since(now, flight->stamp));
}

static inline Ball flight_at(const Flight *flight, Instant now)
{
    Ball ball = flight->ball;
    ball.position = flight_position(flight, now);
    return ball;
}

/* The widest gap that counts as touching. Far from the origin, rounding outgrows the tolerance. */
static inline double touching_gap(double reach, Vec2 position)
{
    return TOUCH_TOLERANCE * reach + DBL_EPSILON * (fabs(position.x) + fabs(position.y));
}

static inline bool pair_touches(Vec2 a, Vec2 b, double reach)
{
    const Vec2 apart = vec2_sub(b, a);
    const double limit = reach + touching_gap(reach, vec2_scale(vec2_add(a, b), 0.5));
    return vec2_dot(apart, apart) <= limit * limit;
}

/* `approach` is the distance times the speed of approach, of balls with velocities a and b. */
static inline bool is_brisk(double approach, double distance2, Vec2 a, Vec2 b)
{
    const double scale = distance2 * larger(vec2_dot(a, a), vec2_dot(b, b));
    return approach > 0 && approach * approach > CLOSING_SHARE * CLOSING_SHARE * scale;
}

/* `apart` points from the ball with velocity a towards the other, and has any length. */
static inline bool is_closing(Vec2 apart, Vec2 a, Vec2 b)
{
    return is_brisk(vec2_dot(apart, vec2_sub(a, b)), vec2_dot(apart, apart), a, b);
}

/* Where a flight is at the later of two stamps, if the other's is `lag` after its own. */
static inline Vec2 flight_catch_up(const Flight *flight, double lag)
{
    return vec2_along(flight->ball.position, flight->ball.velocity, larger(lag, 0));
}

/* Two flights at the later of their stamps. */
typedef struct {
    double lag;    /* of the first stamp after the second */
    double reach2; /* (r₁ + r₂)² */
    double distance2;
    double approach; /* distance × speed of approach */
    double speed2;   /* the relative speed, squared */
    double miss2;    /* (closest approach × relative speed)² */
} PairCourse;

/* `apart` leads from a to b. */
static inline PairCourse course_from(const Ball *a, const Ball *b, Vec2 apart, double lag)
{
    const double reach = a->radius + b->radius;
    const Vec2 velocity = vec2_sub(a->velocity, b->velocity);
    const double miss = vec2_cross(apart, velocity);
    return (PairCourse){
        .lag = lag,
        .reach2 = reach * reach,
        .distance2 = vec2_dot(apart, apart),
        .approach = vec2_dot(apart, velocity),
        .speed2 = vec2_dot(velocity, velocity),
        .miss2 = miss * miss,
    };
}

static inline PairCourse pair_course(const Flight *a, const Flight *b)
{
    const double lag = instant_since(a->stamp, b->stamp);
    const double wait = (lag + fabs(lag)) / 2; /* max(lag, 0), without a branch */
    const Vec2 apart = vec2_sub(vec2_along(b->ball.position, b->ball.velocity, wait),
                                vec2_along(a->ball.position, a->ball.velocity, wait - lag));
    return course_from(&a->ball, &b->ball, apart, lag);
}

/* The same with less work, where a has only just been stamped. */
static inline PairCourse fresh_course(const Flight *a, const Flight *b)
{
    return course_from(&a->ball, &b->ball, vec2_sub(flight_position(b, a->stamp), a->ball.position),
                       instant_since(a->stamp, b->stamp));
}

/* Two quick tests that rule out most pairs. They have no branch, since none could be predicted. */
static inline bool course_may_touch(const PairCourse *course)
{
    return course->distance2 < 1.000001 * course->reach2;
}

static inline bool course_may_meet(const PairCourse *course)
{
    return smaller(course->approach, 1.000001 * (course->reach2 * course->speed2) - course->miss2) >
           0;
}

/* R² v² − (d × v)², which is negative for a miss. */
static inline double course_get_depth(const PairCourse *course)
{
    return course->reach2 * course->speed2 - course->miss2;
}

/* Or misses. */
static inline bool course_grazes(const PairCourse *course)
{
    return course_get_depth(course) <= 2 * TOUCH_TOLERANCE * course->reach2 * course->speed2;
}

/* With d the line of centres and v the relative velocity, |d − v t| = R gives
 *
 *     t = (d² − R²) / (d·v + √(R² v² − (d × v)²)),
 *
 * a form that loses no digits when the balls nearly touch, nor when they are far apart. It means
 * nothing for balls that part or miss. */
static inline double course_get_delay(const PairCourse *course)
{
    return (course->distance2 - course->reach2) /
           (course->approach + sqrt(course_get_depth(course)));
}

/* When they collide, by the rules for closing, touching and grazing. */
G_ALWAYS_INLINE static inline Instant pair_meeting(const Flight *a, const Flight *b,
                                                   const PairCourse *course)
{
    const Flight *both[] = {a, b};
    const Instant start = both[course->lag < 0]->stamp;
    if (G_UNLIKELY(
            !is_brisk(course->approach, course->distance2, a->ball.velocity, b->ball.velocity))) {
        return NEVER;
    }
    if (G_UNLIKELY(course_may_touch(course)) &&
        pair_touches(flight_catch_up(a, -course->lag), flight_catch_up(b, course->lag),
                     a->ball.radius + b->ball.radius)) {
        return start;
    }
    return G_UNLIKELY(course_grazes(course)) ? NEVER
                                             : instant_after(start, course_get_delay(course));
}

/* Into one of the table's four walls. */
static inline Vec2 wall_normal(Wall wall)
{
    return vec2((wall == WALL_RIGHT) - (wall == WALL_LEFT),
                (wall == WALL_TOP) - (wall == WALL_BOTTOM));
}

/* Negative for a ball that is past the wall. */
static inline double wall_gap(const Table *table, Wall wall, Vec2 position, double radius)
{
    const double distances[] = {
        [WALL_LEFT] = position.x,
        [WALL_RIGHT] = table->width - position.x,
        [WALL_BOTTOM] = position.y,
        [WALL_TOP] = table->height - position.y,
    };
    return distances[wall] - radius;
}

static inline bool touches_any_wall(const Table *table, Vec2 position, double radius)
{
    const double nearest = -larger(larger(-position.x, position.x - table->width),
                                   larger(-position.y, position.y - table->height));
    return table->walls && nearest - radius <= touching_gap(radius, position);
}

static inline bool wall_touches(const Table *table, Wall wall, Vec2 position, double radius)
{
    return wall_gap(table, wall, position, radius) <= touching_gap(radius, position);
}
