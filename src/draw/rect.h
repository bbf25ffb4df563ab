/* A rectangle on the page: pixels or points, y down. */
#pragma once

#include "base/vec2.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double x, y, width, height;
} Rect;

static inline Vec2 rect_centre(Rect rect)
{
    return vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline Rect rect_inset(Rect rect, double margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

static inline Rect rect_around(Vec2 centre, Vec2 size)
{
    return (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

/* The least rectangle that holds both points. */
static inline Rect rect_between(Vec2 a, Vec2 b)
{
    return (Rect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static inline Vec2 rect_corner(Rect rect)
{
    return vec2(rect.x, rect.y);
}

static inline Vec2 rect_far_corner(Rect rect)
{
    return vec2(rect.x + rect.width, rect.y + rect.height);
}

static inline Rect rect_union(Rect a, Rect b)
{
    return rect_between(
        vec2(fmin(a.x, b.x), fmin(a.y, b.y)),
        vec2(fmax(a.x + a.width, b.x + b.width), fmax(a.y + a.height, b.y + b.height)));
}

/* The point of the rectangle that is nearest. */
static inline Vec2 rect_clamp(Rect rect, Vec2 point)
{
    return vec2(MAX(rect.x, MIN(point.x, rect.x + rect.width)),
                MAX(rect.y, MIN(point.y, rect.y + rect.height)));
}

/* The part of `rect` in `frame`, which has no area if they do not meet. */
static inline Rect rect_crop(Rect rect, Rect frame)
{
    return rect_between(rect_clamp(frame, rect_corner(rect)),
                        rect_clamp(frame, rect_far_corner(rect)));
}

/* Zero for a point inside. */
static inline double rect_distance(Rect rect, Vec2 point)
{
    return vec2_distance(point, rect_clamp(rect, point));
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Moved the least way that brings it inside `frame`. */
static inline Rect rect_keep_inside(Rect rect, Rect frame)
{
    const Rect corners = {frame.x, frame.y, frame.width - rect.width, frame.height - rect.height};
    const Vec2 corner = rect_clamp(corners, rect_corner(rect));
    return (Rect){corner.x, corner.y, rect.width, rect.height};
}

/* Shortens a segment to its part inside. False when there is none. */
bool rect_clip_segment(Rect rect, Vec2 *from, Vec2 *to);

/* The point of a segment that is nearest. */
Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point);
