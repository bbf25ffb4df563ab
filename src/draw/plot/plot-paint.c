#include "draw/labels/label.h"
#include "draw/labels/placer.h"
#include "draw/plot/number-line.h"

#define TYPE_SCALE 0.9
/* In ems. */
#define ROW_HEIGHT 1.35
#define SWATCH_WIDTH 1.7

typedef struct {
    const Plot *plot;
    Appearance appearance;
    Rect area;
    Rect field; /* between the axes */
} PlotFrame;

static double measure(const char *text, const Appearance *appearance)
{
    g_autoptr(Label) label = label_new_text(text, CAPTION_SCALE * appearance->text_size, false,
                                            appearance->palette->ink);
    return label_get_size(label).x;
}

static const Series *get_series(const PlotFrame *frame, guint index)
{
    return &g_array_index(frame->plot->series, Series, index);
}

static Pen get_pen(const PlotFrame *frame, const Series *series)
{
    Pen pen = pen_for_quantity(series->quantity, series->is_thin ? 0.7 : 2.3, &frame->appearance);
    pen.dash = series->dash;
    return pen;
}

static void draw_bar(cairo_t *cr, const PlotFrame *frame, const Series *series, Rect bar)
{
    colour_use(cr, get_pen(frame, series).colour, 0.5);
    path_rect(cr, bar);
    cairo_fill(cr);
}

/* The title and then the key to each series, in as many rows as they need. Returns their height,
 * and with no `cr` only measures. */
static double draw_key(cairo_t *cr, const PlotFrame *frame)
{
    const Appearance *appearance = &frame->appearance;
    const double em = appearance->text_size;
    const Rect area = frame->area;
    Vec2 at = vec2(area.x, area.y + ROW_HEIGHT * em / 2);
    if (cr != NULL) {
        label_write(cr, frame->plot->title, at, vec2(0, 0.5), appearance->palette->ink, appearance);
    }
    at.x += measure(frame->plot->title, appearance) + 1.5 * em;
    for (guint i = 0; i < frame->plot->series->len; i++) {
        const Series *series = get_series(frame, i);
        const double width = (SWATCH_WIDTH + 0.3) * em + measure(series->name, appearance);
        if (at.x + width > area.x + area.width) {
            at = vec2(area.x, at.y + ROW_HEIGHT * em);
        }
        if (cr != NULL) {
            const Pen pen = get_pen(frame, series);
            const Vec2 end = vec2(at.x + SWATCH_WIDTH * em, at.y);
            if (series->bar_width > 0) {
                draw_bar(cr, frame, series, (Rect){at.x, at.y - em / 3, end.x - at.x, em / 1.5});
            } else {
                pen_line(cr, &pen, at, end);
            }
            label_write(cr, series->name, vec2(end.x + 0.3 * em, at.y), vec2(0, 0.5), pen.colour,
                        appearance);
        }
        at.x += width + 0.9 * em;
    }
    return at.y + ROW_HEIGHT * em / 2 - area.y;
}

static PlotFrame get_frame(const Plot *plot, Rect area, const Appearance *appearance)
{
    PlotFrame frame = {plot, *appearance, .area = area};
    const double em = frame.appearance.text_size = TYPE_SCALE * appearance->text_size;
    double left = 1.2 * em; /* so that the field stays still as short numbers change */
    for (int i = 0; i < plot->y.tick_count; i++) {
        left = fmax(left, measure(plot->y.ticks[i].text, &frame.appearance));
    }
    left += em / 2;
    const double top = draw_key(NULL, &frame) + em / 2;
    frame.field = (Rect){area.x + left, area.y + top, fmax(1, area.width - left - em),
                         fmax(1, area.height - top - 2 * ROW_HEIGHT * em)};
    if (plot->is_square) {
        frame.field.width = frame.field.height = fmin(frame.field.width, frame.field.height);
    }
    return frame;
}

static Vec2 to_page(const PlotFrame *frame, Vec2 point)
{
    const Rect field = frame->field;
    const double x = axis_to_share(&frame->plot->x, point.x);
    const double y = axis_to_share(&frame->plot->y, point.y);
    return vec2(field.x + field.width * CLAMP(x, 0, 1),
                field.y + field.height * (1 - CLAMP(y, 0, 1)));
}

static void draw_upright(cairo_t *cr, const PlotFrame *frame, const Pen *pen, double x)
{
    const Axis *y = &frame->plot->y;
    pen_line(cr, pen, to_page(frame, vec2(x, y->low)), to_page(frame, vec2(x, y->high)));
}

/* A number that would touch the one before it is left out. */
static void draw_axes(cairo_t *cr, const PlotFrame *frame)
{
    const Plot *plot = frame->plot;
    const Appearance *appearance = &frame->appearance;
    const Colour faint = appearance->palette->faint_ink;
    const double em = appearance->text_size;
    const Vec2 far = rect_far_corner(frame->field);
    double taken = INFINITY;
    for (int i = 0; i < plot->y.tick_count; i++) {
        const Tick *tick = &plot->y.ticks[i];
        const Pen rule = {faint, .width = 1, .fade = tick->value == 0 ? 0 : 0.85};
        const double y = floor(to_page(frame, vec2(0, tick->value)).y) + 0.5;
        pen_line(cr, &rule, vec2(frame->field.x, y), vec2(far.x, y));
        if (y < taken - em) {
            label_write(cr, tick->text, vec2(frame->field.x - 0.4 * em, y), vec2(1, 0.5), faint,
                        appearance);
            taken = y;
        }
    }
    taken = -INFINITY;
    for (int i = 0; i < plot->x.tick_count; i++) {
        const Tick *tick = &plot->x.ticks[i];
        const double x = floor(to_page(frame, vec2(tick->value, 0)).x) + 0.5;
        const double width = measure(tick->text, appearance);
        const double left = fmin(x - width / 2, frame->area.x + frame->area.width - width);
        pen_line(cr, &(Pen){faint, .width = 1}, vec2(x, far.y), vec2(x, far.y + em / 4));
        if (left > taken + em / 2) {
            label_write(cr, tick->text, vec2(left, far.y + em / 4), vec2(0, 0), faint, appearance);
            taken = left + width;
        }
    }
    label_write(cr, plot->x_title, vec2(rect_centre(frame->field).x, far.y + 2 * ROW_HEIGHT * em),
                vec2(0.5, 1), faint, appearance);
}

static void draw_series(cairo_t *cr, const PlotFrame *frame, const Series *series, Placer *placer)
{
    Vec2 last = {NAN, NAN};
    for (guint i = 0; i < series->points->len; i++) {
        const Vec2 value = g_array_index(series->points, Vec2, i);
        const Vec2 point = to_page(frame, value);
        if (series->bar_width > 0) {
            const double half = 0.46 * series->bar_width;
            draw_bar(cr, frame, series,
                     rect_between(to_page(frame, vec2(value.x - half, 0)),
                                  to_page(frame, vec2(value.x + half, value.y))));
        } else if (isnan(value.y)) {
            cairo_new_sub_path(cr);
        } else {
            cairo_line_to(cr, point.x, point.y);
            if (!isnan(last.y)) {
                placer_avoid_line(placer, last, point, 2, CLASH_LINE);
            }
        }
        last = point;
    }
    const Pen pen = get_pen(frame, series);
    pen_use(cr, &pen);
    cairo_stroke(cr);
}

static void draw_marks(cairo_t *cr, const PlotFrame *frame, Placer *placer)
{
    const Appearance *appearance = &frame->appearance;
    const GArray *marks = frame->plot->marks;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func((GDestroyNotify)label_free);
    g_autofree Placement *places = g_new(Placement, marks->len);
    Pen rule = pen_new(appearance->palette->faint_ink, 1.3, appearance);
    rule.dash = DASH_DOTS;
    for (guint i = 0; i < marks->len; i++) {
        const PlotMark *mark = &g_array_index(marks, PlotMark, i);
        const Vec2 top = to_page(frame, vec2(mark->x, frame->plot->y.high));
        const Vec2 bottom = to_page(frame, vec2(mark->x, frame->plot->y.low));
        draw_upright(cr, frame, &rule, mark->x);
        placer_avoid_line(placer, top, bottom, 1, CLASH_RIM);
        for (guint j = 0; j < MIN(frame->plot->series->len, G_N_ELEMENTS(mark->y)); j++) {
            const Pen ring = pen_new(get_pen(frame, get_series(frame, j)).colour, 1.5, appearance);
            if (!isnan(mark->y[j])) {
                pen_circle(cr, &ring, to_page(frame, vec2(mark->x, mark->y[j])),
                           appearance->text_size / 3);
            }
        }
        Label *label = label_new_text(mark->name, 0.85 * appearance->text_size, false, rule.colour);
        g_ptr_array_add(labels, label);
        places[i] =
            (Placement){.size = label_get_size(label), .from = bottom, .to = top, .share = 0.95};
    }
    placer_place(placer, places, marks->len);
    for (guint i = 0; i < marks->len; i++) {
        if (places[i].cost < CLASH_LABEL) {
            label_draw(cr, g_ptr_array_index(labels, i), rect_centre(places[i].box), 0,
                       BACKING_NONE, appearance);
        }
    }
}

/* NAN where the series has no value. */
static double interpolate(const GArray *points, double x)
{
    for (guint i = 1; i < points->len; i++) {
        const Vec2 left = g_array_index(points, Vec2, i - 1);
        const Vec2 right = g_array_index(points, Vec2, i);
        if (left.x <= x && x <= right.x && left.x < right.x) {
            return vec2_mix(left, right, (x - left.x) / (right.x - left.x)).y;
        }
    }
    return NAN;
}

static void draw_cursor(cairo_t *cr, const PlotFrame *frame)
{
    const double x = frame->plot->cursor;
    Pen rule = pen_new(frame->appearance.palette->ink, 1.2, &frame->appearance);
    rule.fade = 0.65; /* it passes under the names of the marks */
    draw_upright(cr, frame, &rule, x);
    for (guint i = 0; i < frame->plot->series->len; i++) {
        const Pen pen = get_pen(frame, get_series(frame, i));
        const double y = interpolate(get_series(frame, i)->points, x);
        if (!isnan(y)) {
            pen_dot(cr, &pen, to_page(frame, vec2(x, y)), 1.9 * pen.width, &frame->appearance);
        }
    }
}

void plot_draw(cairo_t *cr, const Plot *plot, Rect area, const Appearance *appearance)
{
    if (plot_is_number_line(plot)) {
        number_line_draw(cr, plot, area, appearance);
        return;
    }
    const PlotFrame frame = get_frame(plot, area, appearance);
    g_autoptr(Placer) placer = placer_new(frame.field, frame.appearance.text_size);
    cairo_save(cr);
    cairo_new_path(cr);
    draw_key(cr, &frame);
    draw_axes(cr, &frame);
    for (guint i = 0; i < plot->series->len; i++) {
        draw_series(cr, &frame, get_series(&frame, i), placer);
    }
    if (!isnan(plot->cursor)) {
        draw_cursor(cr, &frame);
    }
    if (!isnan(plot->dot.x)) {
        const Pen pen = pen_new(appearance->palette->ink, 2.3, &frame.appearance);
        pen_dot(cr, &pen, to_page(&frame, plot->dot), 2.5 * pen.width, &frame.appearance);
    }
    draw_marks(cr, &frame, placer);
    cairo_restore(cr);
}
