#include "physics/timeline/marks.h"

#define RESOLUTION 1e-4 /* times closer than this share of themselves are one mark */

void marks_init(Marks *marks)
{
    marks->walls = g_array_new(FALSE, FALSE, sizeof(double));
    marks->balls = g_array_new(FALSE, FALSE, sizeof(double));
}

void marks_clear(Marks *marks)
{
    g_array_unref(marks->walls);
    g_array_unref(marks->balls);
}

void marks_add(Marks *marks, const Collision *collision)
{
    GArray *times = collision_joins_balls(collision) ? marks->balls : marks->walls;
    if (times->len == 0 ||
        collision->time > g_array_index(times, double, times->len - 1) * (1 + RESOLUTION)) {
        g_array_append_val(times, collision->time);
    }
}

static size_t slice_of(double time, double until, size_t count)
{
    if (time >= until) {
        return time == until ? count - 1 : count;
    }
    return MIN((size_t)(time / until * (double)count), count - 1);
}

static void paint(const GArray *times, Mark mark, double until, Mark *slices, size_t count)
{
    guint next = 0;
    while (next < times->len) {
        const size_t slice = slice_of(g_array_index(times, double, next), until, count);
        if (slice == count) {
            return;
        }
        slices[slice] = mark;
        for (guint left = times->len - next; left > 1; left -= left / 2) {
            if (slice_of(g_array_index(times, double, next + left / 2), until, count) == slice) {
                next += left / 2;
            }
        }
        next++;
    }
}

void marks_slice(const Marks *marks, double until, Mark *slices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        slices[i] = MARK_NONE;
    }
    if (count > 0) {
        paint(marks->walls, MARK_WALL, until, slices, count);
        paint(marks->balls, MARK_BALLS, until, slices, count);
    }
}
