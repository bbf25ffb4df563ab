#include "draw/plot/plot.h"

#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static void series_clear(gpointer data)
{
    Series *series = data;
    g_free(series->name);
    g_array_unref(series->points);
}

static void mark_clear(gpointer data)
{
    g_free(((PlotMark *)data)->name);
}

Plot *plot_new(const char *title, const char *x_title)
{
    Plot *plot = g_rc_box_new(Plot);
    *plot = (Plot){.title = g_strdup(title),
                   .x_title = g_strdup(x_title),
                   .series = g_array_new(FALSE, FALSE, sizeof(Series)),
                   .marks = g_array_new(FALSE, FALSE, sizeof(PlotMark)),
                   .cursor = NAN,
                   .dot = {NAN, NAN}};
    g_array_set_clear_func(plot->series, series_clear);
    g_array_set_clear_func(plot->marks, mark_clear);
    return plot;
}

static void plot_clear(Plot *plot)
{
    g_free(plot->title);
    g_free(plot->x_title);
    g_free(plot->description);
    g_array_unref(plot->series);
    g_array_unref(plot->marks);
    g_clear_pointer(&plot->letter, maths_free);
    g_clear_pointer(&plot->points, g_array_unref);
}

Plot *plot_ref(Plot *plot)
{
    return g_rc_box_acquire(plot);
}

void plot_unref(Plot *plot)
{
    g_rc_box_release_full(plot, (GDestroyNotify)plot_clear);
}

Series *plot_add_series(Plot *plot, const char *name, QuantityId quantity, Dash dash)
{
    const Series series = {g_strdup(name), quantity, dash,
                           .points = g_array_new(FALSE, FALSE, sizeof(Vec2))};
    g_array_append_val(plot->series, series);
    return &g_array_index(plot->series, Series, plot->series->len - 1);
}

void series_add_point(Series *series, double x, double y)
{
    const Vec2 point = {x, y};
    g_array_append_val(series->points, point);
}

Vec2 plot_get_range(const Plot *plot)
{
    Vec2 range = {0};
    for (guint i = 0; i < plot->series->len; i++) {
        const GArray *points = g_array_index(plot->series, Series, i).points;
        for (guint j = 0; j < points->len; j++) {
            const double y = g_array_index(points, Vec2, j).y;
            range = vec2(fmin(range.x, y), fmax(range.y, y));
        }
    }
    return range;
}

void plot_describe_history(Plot *plot, Style style)
{
    GString *words = g_string_new(NULL);
    g_string_printf(words, _("A plot of “%s” against “%s”."), plot->title, plot->x_title);
    for (guint i = 0; i < plot->series->len; i++) {
        const Series *series = &g_array_index(plot->series, Series, i);
        const Vec2 *points = &g_array_index(series->points, Vec2, 0);
        if (series->points->len > 0 && !isnan(points[0].y)) {
            g_autofree char *first = digits_to_text(points[0].y, style);
            g_autofree char *last = digits_to_text(points[series->points->len - 1].y, style);
            g_string_append_c(words, ' ');
            /* Translators: a line of a plot, such as "Total" or "Ball 1", and two of its values. */
            g_string_append_printf(words, _("%s: %s at the start, and %s now."), series->name,
                                   first, last);
        }
    }
    plot->description = g_string_free(words, FALSE);
}
