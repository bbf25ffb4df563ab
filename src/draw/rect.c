#include "draw/rect.h"

/* Narrows the range of shares of `step` for which start + share × step lies from low to high. */
static bool narrow(double start, double step, double low, double high, double range[2])
{
    if (step == 0) {
        return start >= low && start <= high;
    }
    const double at_low = (low - start) / step;
    const double at_high = (high - start) / step;
    range[0] = MAX(range[0], MIN(at_low, at_high));
    range[1] = MIN(range[1], MAX(at_low, at_high));
    return range[0] <= range[1];
}

bool rect_clip_segment(Rect rect, Vec2 *from, Vec2 *to)
{
    const Vec2 start = *from;
    const Vec2 step = vec2_sub(*to, start);
    double range[2] = {0, 1};
    if (!narrow(start.x, step.x, rect.x, rect.x + rect.width, range) ||
        !narrow(start.y, step.y, rect.y, rect.y + rect.height, range)) {
        return false;
    }
    *from = rect_clamp(rect, vec2_along(start, step, range[0]));
    *to = rect_clamp(rect, vec2_along(start, step, range[1]));
    return true;
}

Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 step = vec2_sub(to, from);
    const double square = vec2_dot(step, step);
    const double share = square > 0 ? vec2_dot(vec2_sub(point, from), step) / square : 0;
    return vec2_along(from, step, CLAMP(share, 0, 1));
}
