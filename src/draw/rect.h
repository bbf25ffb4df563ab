/* A rectangle on the page: pixels or points, y down. */
#pragma once

#include "physics/vec2.h"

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
