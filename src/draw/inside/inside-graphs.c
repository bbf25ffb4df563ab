/* The force above the velocities, on one axis of time. */
#include "draw/inside/inside-parts.h"
#include "draw/labels/label.h"
#include "draw/labels/placer.h"
#include "draw/pen.h"
#include "draw/plot/axis.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { PIECES = 48, MOST_NOTES = 4 };

typedef struct {
    const InsideFigure *figure;
    Rect field;  /* between the axes */
    double span; /* in seconds */
    Axis y;
    Placer *placer;
    Label *notes[MOST_NOTES];
    Placement places[MOST_NOTES];
    size_t note_count;
} Graph;

/* A curve is a body's velocity, by its index, or this. */
enum { FORCE_CURVE = 2 };

static Vec2 to_page(const Graph *graph, double time, double value)
{
    const Rect field = graph->field;
    return vec2(field.x + field.width * time / graph->span,
                field.y + field.height * (1 - axis_to_share(&graph->y, value)));
}

static Vec2 get_point(const Graph *graph, const Spring *spring, uint32_t curve, double progress)
{
    const SpringState state = spring_at(spring, progress);
    return to_page(graph, state.time, curve == FORCE_CURVE ? state.force : state.velocities[curve]);
}

/* An explosion's first half takes no time, so its force rises straight up. */
static void trace(cairo_t *cr, const Graph *graph, const Spring *spring, uint32_t curve, double end)
{
    Vec2 last = get_point(graph, spring, curve, 0);
    cairo_move_to(cr, last.x, last.y);
    for (int i = 1; i <= PIECES; i++) {
        const Vec2 point =
            get_point(graph, spring, curve, fmin(end, 1.0 * IMPACT_PART * i / PIECES));
        cairo_line_to(cr, point.x, point.y);
        if (end == IMPACT_PART) {
            placer_avoid_line(graph->placer, last, point, 2, CLASH_LINE);
        }
        last = point;
    }
}

static void stroke_curve(cairo_t *cr, const Graph *graph, const Spring *spring, uint32_t curve,
                         const Pen *pen)
{
    trace(cr, graph, spring, curve, IMPACT_PART);
    pen_use(cr, pen);
    cairo_stroke(cr);
}

static void fill_area(cairo_t *cr, const Graph *graph, const Spring *spring, double end,
                      Colour colour, double alpha)
{
    const Vec2 foot = to_page(graph, spring_at(spring, end).time, 0);
    trace(cr, graph, spring, FORCE_CURVE, end);
    cairo_line_to(cr, foot.x, foot.y);
    colour_use(cr, colour, alpha);
    cairo_fill(cr);
}

static Label *caption_new(const InsideFigure *figure, const char *text, bool bold, Colour colour)
{
    return label_new_text(text, CAPTION_SCALE * figure->appearance.text_size, bold, colour);
}

/* Takes over the label. */
static void add_note(Graph *graph, Label *label, Placement place)
{
    place.size = label_get_size(label);
    graph->notes[graph->note_count] = label;
    graph->places[graph->note_count++] = place;
}

/* A number that would touch the one before it is left out, but 0 never is. */
static void begin_graph(cairo_t *cr, Graph *graph, const char *title, double left)
{
    const Appearance *appearance = &graph->figure->appearance;
    const Colour faint = appearance->palette->faint_ink;
    const double em = appearance->text_size;
    const Rect field = graph->field;
    const Pen axis = pen_new(faint, 1, appearance);
    const double zero = to_page(graph, 0, 0).y;
    double taken = INFINITY;
    graph->placer =
        placer_new((Rect){field.x, field.y - em / 2, field.width, field.height + em / 2}, em);
    label_write(cr, title, vec2(left, field.y - 0.5 * em), vec2(0, 1), appearance->palette->ink,
                appearance);
    pen_line(cr, &axis, rect_corner(field), vec2(field.x, field.y + field.height));
    for (int i = 0; i < graph->y.tick_count; i++) {
        const Tick *tick = &graph->y.ticks[i];
        const Vec2 start = to_page(graph, 0, tick->value);
        const Pen rule = {faint, axis.width, .fade = tick->value == 0 ? 0 : 0.87};
        pen_line(cr, &rule, start, vec2(field.x + field.width, start.y));
        if (tick->value == 0 || (start.y < taken - em && fabs(start.y - zero) > em)) {
            label_write(cr, tick->text, vec2(start.x - 0.6 * em, start.y), vec2(1, 0.5), faint,
                        appearance);
            taken = start.y;
        }
    }
    const double x = to_page(graph, graph->figure->now.time, 0).x;
    const Vec2 ends[] = {{x, field.y}, {x, field.y + field.height}};
    const Pen cursor = pen_new(appearance->palette->ink, 1.2, appearance);
    pen_line(cr, &cursor, ends[0], ends[1]);
}

static void finish_graph(cairo_t *cr, Graph *graph)
{
    const Appearance *appearance = &graph->figure->appearance;
    const Pen leader = pen_new(appearance->palette->faint_ink, 1, appearance);
    placer_place(graph->placer, graph->places, graph->note_count);
    for (size_t i = 0; i < graph->note_count; i++) {
        const Placement *place = &graph->places[i];
        if (rect_distance(place->box, place->anchor) > 0.8 * appearance->text_size) {
            pen_line(cr, &leader, place->anchor, rect_clamp(place->box, place->anchor));
        }
        label_draw(cr, graph->notes[i], rect_centre(place->box), 0, BACKING_HALO, appearance);
        label_free(graph->notes[i]);
    }
    placer_free(graph->placer);
}

static void draw_first_force(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    const Spring *first = &figure->first;
    Pen pen = pen_new(figure->appearance.palette->faint_ink, 1.5, &figure->appearance);
    pen.dash = DASH_SHORT;
    fill_area(cr, graph, first, IMPACT_PART, pen.colour, 0.12);
    stroke_curve(cr, graph, first, FORCE_CURVE, &pen);
    g_autofree char *time =
        inside_dup_time(first->contact_time, first->contact_time, figure->working->style);
    /* Translators: names the force curve of another contact time, such as "20 ms". */
    g_autofree char *text = g_strdup_printf(_("the same area in %s"), time);
    /* It is named where it stands above the other curve. */
    const double time_named = first->contact_time < figure->spring.contact_time
                                  ? first->peak_time
                                  : 0.85 * first->contact_time;
    const Vec2 at = to_page(graph, time_named, spring_at_time(first, time_named).force);
    add_note(graph, caption_new(figure, text, false, pen.colour),
             (Placement){.from = at, .to = at});
}

static void draw_mean_force(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    const Spring *spring = &figure->spring;
    const Vec2 from = to_page(graph, 0, spring->mean_force);
    const Vec2 to = to_page(graph, spring->contact_time, spring->mean_force);
    Pen pen = pen_new(figure->appearance.palette->faint_ink, 1.3, &figure->appearance);
    pen.dash = DASH_LONG;
    pen_line(cr, &pen, from, to);
    placer_avoid_line(graph->placer, from, to, 1, CLASH_RIM);
    g_autofree char *force = inside_figure_dup_value(figure, spring->mean_force, "N");
    /* Translators: names the line of the mean force, such as "480 N". */
    g_autofree char *text = g_strdup_printf(_("mean %s"), force);
    const bool is_short = spring->contact_time < graph->span / 2;
    add_note(graph, caption_new(figure, text, false, pen.colour),
             (Placement){.from = is_short ? to : from,
                         .to = to,
                         .share = spring->peak_time > 0.75 * spring->contact_time ? 0.1 : 0.92,
                         .side = {0, -1}});
}

/* Under the curve and clear of the cursor, or beside a curve too small to hold it. */
static Vec2 place_area(const Graph *graph, Vec2 size)
{
    const Spring *spring = &graph->figure->spring;
    const double gap = graph->figure->appearance.text_size / 2;
    const double cursor = to_page(graph, graph->figure->now.time, 0).x;
    const Rect under = rect_between(to_page(graph, 0, 0),
                                    to_page(graph, spring->contact_time, spring->mean_force));
    Vec2 centre =
        to_page(graph, (spring->contact_time + spring->peak_time) / 3, 0.3 * spring->mean_force);
    if (under.width < 1.3 * size.x) {
        return vec2(under.x + under.width + size.x / 2 + gap, under.y + 1.5 * size.y);
    }
    if (under.height < 1.6 * size.y) {
        centre.y = to_page(graph, 0, spring->peak_force).y - 0.8 * size.y;
    }
    const double reach = size.x / 2 + gap;
    if (fabs(centre.x - cursor) < reach) {
        centre.x = cursor - under.x > 2.4 * reach ? cursor - reach : cursor + reach;
    }
    return centre;
}

static void write_area(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    g_autofree char *impulse = inside_figure_dup_value(figure, figure->now.impulse, "N·s");
    g_autofree char *text =
        g_strdup_printf(figure->now.time < figure->spring.contact_time ? _("area so far %s")
                                                                       : _("area = impulse = %s"),
                        impulse);
    g_autoptr(Label) label = caption_new(figure, text, true, figure->appearance.palette->normal);
    const Vec2 size = label_get_size(label);
    const Rect box = rect_keep_inside(rect_around(place_area(graph, size), size), graph->field);
    placer_avoid_box(graph->placer, box, CLASH_LABEL);
    label_draw(cr, label, rect_centre(box), 0, BACKING_HALO, &figure->appearance);
}

static void draw_force(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    const Pen pen = pen_new(figure->appearance.palette->normal, 2.8, &figure->appearance);
    /* The area means nothing to a class that has not met force times time. */
    const bool has_area = style_has_met(&figure->working->style, IDEA_FORCE);
    if (has_area) {
        if (figure->first.contact_time != figure->spring.contact_time) {
            draw_first_force(cr, graph);
        }
        fill_area(cr, graph, &figure->spring, figure->progress, pen.colour, 0.2);
        draw_mean_force(cr, graph);
    }
    stroke_curve(cr, graph, &figure->spring, FORCE_CURVE, &pen);
    pen_dot(cr, &pen, get_point(graph, &figure->spring, FORCE_CURVE, figure->progress),
            1.7 * pen.width, &figure->appearance);
    if (has_area) {
        write_area(cr, graph);
    }
}

static Label *final_velocity_new(const InsideFigure *figure, uint32_t body)
{
    g_autofree char *text = digits_to_text(figure->spring.after[body], figure->working->style);
    const bool shared = figure->spring.body_count == 2 && figure->spring.parting_speed == 0;
    return caption_new(figure, text, true,
                       shared ? figure->appearance.palette->ink
                              : inside_figure_get_colour(figure, body));
}

/* Its name keeps clear of where the cursor stands when the balls have that velocity. */
static void mark_crossing(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    const Rect field = graph->field;
    const Vec2 at = to_page(graph, figure->spring.peak_time, figure->spring.common_velocity);
    const Pen ring = pen_new(figure->appearance.palette->ink, 1.6, &figure->appearance);
    const double radius = 0.45 * figure->appearance.text_size;
    pen_circle(cr, &ring, at, radius);
    placer_avoid_disc(graph->placer, at, radius);
    placer_avoid_line(graph->placer, vec2(at.x, field.y), vec2(at.x, field.y + field.height), 1,
                      CLASH_LINE);
    placer_avoid_line(graph->placer, to_page(graph, 0, 0), to_page(graph, graph->span, 0), 1,
                      CLASH_RIM);
    add_note(graph, caption_new(figure, _("common velocity"), false, ring.colour),
             (Placement){.from = at, .to = at});
}

static void draw_velocities(cairo_t *cr, Graph *graph)
{
    const InsideFigure *figure = graph->figure;
    const Appearance *appearance = &figure->appearance;
    const Spring *spring = &figure->spring;
    const double em = appearance->text_size;
    const uint32_t last = spring->body_count - 1;
    const double apart = fabs(get_point(graph, spring, 0, IMPACT_PART).y -
                              get_point(graph, spring, last, IMPACT_PART).y);
    for (uint32_t body = 0; body <= last; body++) {
        Pen pen = pen_new(inside_figure_get_colour(figure, body), 2.8, appearance);
        pen.dash = body == 1 ? DASH_SHORT : DASH_NONE;
        stroke_curve(cr, graph, spring, body, &pen);
        pen_dot(cr, &pen, get_point(graph, spring, body, figure->progress), 1.7 * pen.width,
                appearance);
        if (body == 1 && spring->parting_speed == 0) {
            break;
        }
        /* The two numbers move apart as far as they must. */
        g_autoptr(Label) label = final_velocity_new(figure, body);
        const double down =
            spring->parting_speed == 0 ? 0 : (body == 0 ? figure->way : -figure->way) * last;
        const Vec2 shift =
            vec2(label_get_size(label).x / 2 + 0.7 * em, down * fmax(0, 1.1 * em - apart) / 2);
        label_draw(cr, label, vec2_add(get_point(graph, spring, body, IMPACT_PART), shift), 0,
                   BACKING_HALO, appearance);
    }
    if (last == 1) {
        mark_crossing(cr, graph);
    }
}

static void write_times(cairo_t *cr, const Graph *graph)
{
    const Appearance *appearance = &graph->figure->appearance;
    const Colour faint = appearance->palette->faint_ink;
    const Vec2 far = rect_far_corner(graph->field);
    const double top = far.y + appearance->text_size / 3;
    double seconds = 1;
    const char *unit = inside_get_time_unit(graph->span, &seconds);
    const Axis axis = axis_new(0, graph->span / seconds, graph->figure->working->style);
    Rect taken = {0};
    for (int i = 0; i < axis.tick_count; i++) {
        const double x = to_page(graph, axis.ticks[i].value * seconds, 0).x;
        taken = label_write(cr, axis.ticks[i].text, vec2(x, top), vec2(0.5, 0), faint, appearance);
    }
    const double end = fmax(far.x, taken.x + taken.width) + appearance->text_size / 3;
    label_write(cr, unit, vec2(end, top), vec2(0, 0), appearance->palette->ink, appearance);
}

static double measure_ticks(const InsideFigure *figure, const Axis *axis)
{
    double width = 0;
    for (int i = 0; i < axis->tick_count; i++) {
        g_autoptr(Label) label = caption_new(figure, axis->ticks[i].text, false, (Colour){0});
        width = fmax(width, label_get_size(label).x);
    }
    return width;
}

static const char *get_velocity_title(const InsideFigure *figure)
{
    return working_is_on_a_line(figure->working) ? _("velocity, m/s") : _("velocity along n, m/s");
}

void inside_graphs_draw(cairo_t *cr, const InsideFigure *figure, Rect area)
{
    const Spring *spring = &figure->spring;
    const Style style = figure->working->style;
    const double em = figure->appearance.text_size;
    double low = 0, high = 0, right = 2.2 * em;
    for (uint32_t body = 0; body < spring->body_count; body++) {
        g_autoptr(Label) label = final_velocity_new(figure, body);
        low = fmin(low, fmin(spring->before[body], spring->after[body]));
        high = fmax(high, fmax(spring->before[body], spring->after[body]));
        right = fmax(right, label_get_size(label).x);
    }
    /* The axes hold the first curve too, so that the two can be compared. */
    Graph force = {
        .figure = figure,
        .span = fmax(spring->contact_time, figure->first.contact_time),
        .y = axis_new(0, 1.08 * fmax(spring->peak_force, figure->first.peak_force), style)};
    Graph velocity = force;
    velocity.y = axis_new(low - 0.08 * (high - low), high + 0.08 * (high - low), style);
    const double left =
        fmax(measure_ticks(figure, &force.y), measure_ticks(figure, &velocity.y)) + 0.6 * em;
    const double height = fmax(1, (area.height - 5.4 * em) / 2);
    force.field = velocity.field = (Rect){area.x + left, area.y + 1.7 * em,
                                          fmax(1, area.width - left - right - 0.7 * em), height};
    velocity.field.y += height + 2.3 * em;

    begin_graph(cr, &force, _("force, N"), area.x);
    draw_force(cr, &force);
    finish_graph(cr, &force);
    begin_graph(cr, &velocity, get_velocity_title(figure), area.x);
    draw_velocities(cr, &velocity);
    finish_graph(cr, &velocity);
    write_times(cr, &velocity);
}
