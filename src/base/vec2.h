/* Plane vectors, passed by value. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vec2;

/* A velocity as a speed and an angle. The speed is 0 where the book gives components. */
typedef struct {
    double speed, degrees;
} Polar;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return vec2(v.x * factor, v.y * factor);
}

/* start + factor × direction */
static inline Vec2 vec2_along(Vec2 start, Vec2 direction, double factor)
{
    return vec2_add(start, vec2_scale(direction, factor));
}

static inline Vec2 vec2_mix(Vec2 from, Vec2 to, double share)
{
    return vec2_along(from, vec2_sub(to, from), share);
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* A quarter turn anticlockwise. */
static inline Vec2 vec2_perpendicular(Vec2 v)
{
    return vec2(-v.y, v.x);
}

/* The zero vector has no direction, and stays zero. */
static inline Vec2 vec2_unit(Vec2 v)
{
    const double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : v;
}

/* Exact at multiples of 90°, where cos and sin of a rounded π would leave 6e-17 for a zero. */
static inline Vec2 vec2_polar(double length, double degrees)
{
    int quarters = 0;
    const double radians = remquo(degrees, 90, &quarters) * M_PI / 180;
    Vec2 v = vec2(length * cos(radians), length * sin(radians));
    for (int turn = (quarters % 4 + 4) % 4; turn > 0; turn--) {
        v = vec2_perpendicular(v);
    }
    return vec2_add(v, vec2(0, 0)); /* −0 + 0 = 0 */
}

/* Anticlockwise from +x, from −180 to 180. */
static inline double vec2_degrees(Vec2 v)
{
    return atan2(v.y + 0.0, v.x + 0.0) * 180 / M_PI;
}
