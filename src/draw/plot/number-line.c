#include "draw/plot/number-line.h"

#include "draw/labels/label.h"
#include "draw/typeset/one-line.h"
#include "draw/typeset/typeset.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

#define LONGEST 24.0 /* ems */
#define MARGIN 0.2   /* of the line, beyond its last point where it goes on for ever */

static void clear_point(void *data)
{
    maths_free(((LinePoint *)data)->label);
}

static Maths *with_unit(const FreeLetter *letter, Maths *value, bool is_number)
{
    return letter->is_angle && is_number ? MATHS(MATHS_ROW, value, maths_leaf(MATHS_UPRIGHT, "°"))
                                         : value;
}

static Maths *write_end(const FreeLetter *letter, const Formula *end, Style style)
{
    return with_unit(letter, formula_to_symbols(end, style), end->kind == FORMULA_CONSTANT);
}

/* A point that is there already stays as it is. */
static void add_point(Plot *plot, LinePoint point)
{
    for (guint i = 0; i < plot->points->len; i++) {
        if (fabs(g_array_index(plot->points, LinePoint, i).x - point.x) <= 1e-9 * fabs(point.x)) {
            maths_free(point.label);
            return;
        }
    }
    g_array_append_val(plot->points, point);
    plot->x.low = fmin(plot->x.low, point.x);
    plot->x.high = fmax(plot->x.high, point.x);
}

/* Returns it as it is spoken: "0 is at most e is less than 2 over 5". */
static char *add_interval(Plot *plot, const Findings *findings, const FreeLetter *letter,
                          const Interval *interval, const double *values, Style style)
{
    Series *series = plot_add_series(plot, letter->name, NO_QUANTITY, DASH_NONE);
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    for (int side = 0; side < 2; side++) {
        const Formula *end = interval->end[side];
        const double x = end != NULL ? findings_evaluate(findings, end, values) : NAN;
        series_add_point(series, isfinite(x) ? x : side == 0 ? -INFINITY : INFINITY, 0);
        if (side == 1) {
            maths_append(row, maths_copy(plot->letter));
        }
        if (end != NULL && isfinite(x)) {
            Maths *parts[] = {write_end(letter, end, style),
                              maths_leaf(MATHS_RELATION, interval->includes[side] ? "≤" : "<")};
            add_point(plot,
                      (LinePoint){x, maths_dup_on_one_line(parts[0]),
                                  interval->includes[side] ? POINT_INCLUDED : POINT_EXCLUDED});
            maths_append(row, parts[side]);
            maths_append(row, parts[!side]);
        }
    }
    return maths_to_speech(row);
}

Plot *plot_new_number_line(const Findings *findings, const FreeLetter *letter, const double *values,
                           Style style)
{
    Plot *plot = plot_new(_("Number line"), letter->name);
    g_autoptr(Formula) name = formula_new_letter(letter->name);
    plot->letter = formula_to_symbols(name, style);
    plot->points = g_array_new(FALSE, FALSE, sizeof(LinePoint));
    g_array_set_clear_func(plot->points, clear_point);
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; letter->range != NULL && i < letter->range->len; i++) {
        g_autofree char *own = add_interval(
            plot, findings, letter, &g_array_index(letter->range, Interval, i), values, style);
        g_string_append_printf(words, "%s%s", i > 0 ? C_("between ranges", ", or ") : "", own);
    }
    /* Translators: %s is an inequality as it is spoken. */
    plot->description = words->len > 0
                            ? g_strdup_printf(_("A number line, marked where %s."), words->str)
                            : g_strdup(_("A number line, with nothing marked."));

    /* Only an acute angle and a restitution have an end of their own. */
    const bool has_end =
        letter->is_angle ? plot->x.high <= 90 : g_str_equal(letter->name, "e") && plot->x.high <= 1;
    const double ends[] = {0, letter->is_angle ? 90 : 1};
    for (int i = 0; i < 1 + has_end; i++) {
        add_point(plot,
                  (LinePoint){ends[i], with_unit(letter, digits_to_maths(ends[i], style), true),
                              POINT_PLAIN});
    }
    const double length = plot->x.high > plot->x.low ? plot->x.high - plot->x.low : 1;
    const GArray *first =
        plot->series->len > 0 ? g_array_index(plot->series, Series, 0).points : NULL;
    plot->x.low -=
        first != NULL && isinf(g_array_index(first, Vec2, 0).x) ? 2 * MARGIN * length : 0;
    plot->x.high += has_end ? 0 : 2 * MARGIN * length;
    if (values != NULL) { /* the line is as long as the slider */
        plot->cursor = values[letter - &g_array_index(findings->letters, FreeLetter, 0)];
        plot->x.low = fmin(plot->x.low, letter->least);
        plot->x.high = fmax(plot->x.high, letter->most);
    }
    return plot;
}

static Vec2 to_page(const Plot *plot, const Vec2 ends[2], double x)
{
    return vec2_mix(ends[0], ends[1], CLAMP(axis_to_share(&plot->x, x), 0, 1));
}

static int compare_points(const void *a, const void *b)
{
    const double first = ((const LinePoint *)a)->x, second = ((const LinePoint *)b)->x;
    return (first > second) - (first < second);
}

/* From the left, each label keeping off the one before. */
static void draw_points(cairo_t *cr, const Plot *plot, const Vec2 ends[2], Rect area, Colour colour,
                        const Appearance *appearance)
{
    const double em = appearance->text_size;
    const Pen tick = pen_new(appearance->palette->faint_ink, 1.5, appearance),
              rim = pen_new(colour, 2.2, appearance);
    const guint count = plot->points->len;
    g_autofree LinePoint *points = g_memdup2(plot->points->data, count * sizeof *points);
    qsort(points, count, sizeof *points, compare_points);
    double taken = area.x;
    for (const LinePoint *point = points; point < points + count; point++) {
        const Vec2 place = to_page(plot, ends, point->x);
        if (point->kind == POINT_PLAIN) {
            pen_line(cr, &tick, vec2(place.x, place.y - 0.4 * em),
                     vec2(place.x, place.y + 0.4 * em));
        } else {
            path_circle(cr, place, 0.4 * em);
            colour_use(cr, point->kind == POINT_INCLUDED ? colour : appearance->palette->paper, 1);
            cairo_fill(cr);
            pen_circle(cr, &rim, place, 0.4 * em);
        }
        g_autoptr(Label) label = label_new_maths(point->label, 1.1 * em);
        const Vec2 size = label_get_size(label);
        const double left = fmax(taken, place.x - size.x / 2);
        label_draw(cr, label, vec2(left + size.x / 2, place.y + 0.6 * em + size.y / 2), 0,
                   BACKING_NONE, appearance);
        taken = left + size.x + em / 2;
    }
}

/* A pointer from above. */
static void draw_cursor(cairo_t *cr, Vec2 place, const Appearance *appearance)
{
    const double em = appearance->text_size;
    cairo_move_to(cr, place.x, place.y - 0.3 * em);
    cairo_rel_line_to(cr, -0.45 * em, -0.9 * em);
    cairo_rel_line_to(cr, 0.9 * em, 0);
    colour_use(cr, appearance->palette->ink, 1);
    cairo_fill(cr);
}

void number_line_draw(cairo_t *cr, const Plot *plot, Rect area, const Appearance *appearance)
{
    const double em = appearance->text_size, y = area.y + 1.2 * em;
    const double half = fmin(area.width / 2 - 3 * em, LONGEST * em / 2),
                 middle = rect_centre(area).x - em;
    const Vec2 ends[] = {{middle - half, y}, {middle + half, y}};
    const Colour colour = appearance->palette->balls[0];
    Pen pen = pen_new(appearance->palette->faint_ink, 1.5, appearance);
    pen.head = HEAD_OPEN;
    pen_line(cr, &pen, ends[0], vec2(ends[1].x + 1.6 * em, y));
    g_autoptr(Label) letter = label_new_maths(plot->letter, MATHS_SCALE * em);
    label_draw(cr, letter, vec2(ends[1].x + 2 * em + label_get_size(letter).x / 2, y), 0,
               BACKING_NONE, appearance);
    for (guint i = 0; i < plot->series->len; i++) {
        const Vec2 *bounds = &g_array_index(g_array_index(plot->series, Series, i).points, Vec2, 0);
        const Vec2 inner =
            vec2_mix(to_page(plot, ends, bounds[0].x), to_page(plot, ends, bounds[1].x), 0.5);
        for (int side = 0; side < 2; side++) {
            pen = pen_new(colour, 5, appearance);
            pen.head = isinf(bounds[side].x) ? HEAD_SOLID : HEAD_NONE;
            pen_line(cr, &pen, inner, to_page(plot, ends, bounds[side].x));
        }
    }
    draw_points(cr, plot, ends, area, colour, appearance);
    if (isfinite(plot->cursor)) {
        draw_cursor(cr, to_page(plot, ends, plot->cursor), appearance);
    }
}
