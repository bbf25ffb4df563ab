/* Graphs of velocity and position against time, exact from the corners of each ball's path. */
#include "draw/plot/plot.h"

#include <glib/gi18n.h>

static double get_part(Vec2 vector, int axis)
{
    return axis == 0 ? vector.x : vector.y;
}

/* Adds the points up to `now`, and widens the range to hold all of the path. */
static void trace(Series *series, const GArray *path, int axis, MotionGraph graph, Vec2 *range)
{
    for (guint i = 0; i + 1 < path->len; i++) {
        const Waypoint *from = &g_array_index(path, Waypoint, i), *to = from + 1;
        const double duration = to->time - from->time;
        if (duration <= 1e-9 * to->time) {
            continue; /* too brief for its slope to be more than rounding */
        }
        const double drift = get_part(graph.frame_velocity, axis);
        const double start = get_part(from->position, axis) - drift * from->time;
        const double slope =
            get_part(vec2_sub(to->position, from->position), axis) / duration - drift;
        const double first = graph.of_velocity ? slope : start;
        const double rate = graph.of_velocity ? 0 : slope;
        const double last = first + rate * duration;
        *range = vec2(fmin(range->x, fmin(first, last)), fmax(range->y, fmax(first, last)));
        if (from->time <= graph.now) {
            const double end = fmin(to->time, graph.now);
            series_add_point(series, from->time, first);
            series_add_point(series, end, first + rate * (end - from->time));
        }
    }
}

static bool leaves_its_line(const GArray *path)
{
    const Waypoint *points = &g_array_index(path, Waypoint, 0);
    for (guint i = 1; i < path->len; i++) {
        if (points[i].position.y != points[0].position.y) {
            return true;
        }
    }
    return false;
}

Plot *plot_new_motion(const GPtrArray *paths, const Scene *scene, MotionGraph graph, Style style)
{
    Plot *plot = plot_new(graph.of_velocity ? _("Velocity, m/s") : _("Position, m"), _("time, s"));
    bool in_a_plane = false;
    for (uint32_t ball = graph.first; ball < graph.first + graph.count; ball++) {
        in_a_plane |= leaves_its_line(g_ptr_array_index(paths, ball));
    }
    Vec2 range = {0};
    for (uint32_t ball = graph.first; ball < graph.first + graph.count; ball++) {
        for (int axis = 0; axis <= in_a_plane; axis++) {
            g_autofree char *name = scene_dup_ball_name(scene, ball);
            /* Translators: a ball's name, as the name of a line on a graph. */
            g_autofree char *part = g_strdup_printf(axis == 0 ? _("%s, x") : _("%s, y"), name);
            const bool dashed = in_a_plane ? axis == 1 : (ball - graph.first) % 2 == 1;
            Series *series = plot_add_series(plot, in_a_plane ? part : name,
                                             quantity_id(QUANTITY_VELOCITY, ball + 1, false),
                                             dashed ? DASH_SHORT : DASH_NONE);
            trace(series, g_ptr_array_index(paths, ball), axis, graph, &range);
        }
    }
    plot->x = axis_new(graph.from, graph.until, style);
    plot->y = axis_new(1.12 * range.x, 1.12 * range.y, style);
    plot->cursor = graph.now;
    plot_describe_history(plot, style);
    return plot;
}
