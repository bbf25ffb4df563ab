#include "draw/labels/label.h"
#include "draw/measure/trial-parts.h"

#include <glib/gi18n.h>

enum { MOST_DOTS = 400 }; /* of one track */

typedef struct {
    cairo_t *cr;
    const Trial *trial;
    const TrialResult *result;
    Style style;
    const Appearance *appearance;
    RowSpan rows;   /* that are in the window */
    Vec2 shifts[2]; /* of each track */
    Chart chart;
    Captions captions;
} TrialGraph;

Band trial_get_window(const Trial *trial, double zoom)
{
    const double *time = trial->readings->time;
    const Band all = {time[0], time[trial->readings->count - 1]};
    const Band fitted = {trial->bands[BEFORE].from, trial->bands[AFTER].to};
    const double length = fitted.to - fitted.from;
    const double reach = fmax(0.05, (trial_has_force(trial) ? 0.3 : 2) / zoom) * length;
    return (Band){fmin(fitted.from, fmax(all.from, fitted.from - reach)),
                  fmax(fitted.to, fmin(all.to, fitted.to + reach))};
}

static double get_part(Vec2 vector, int axis)
{
    return axis == 0 ? vector.x : vector.y;
}

/* A flipped sensor has its zero at the far end, so its track is moved to meet the other. */
static void meet_at_contact(TrialGraph *graph)
{
    const FittedMotion *before = graph->result->motion[BEFORE];
    const bool *flipped = graph->trial->flipped;
    if (!graph->trial->wall && graph->result->has_velocities && flipped[0] != flipped[1]) {
        const unsigned body = flipped[1];
        graph->shifts[body] =
            vec2_sub(before[1 - body].contact_position, before[body].contact_position);
    }
}

static Vec2 get_place(const TrialGraph *graph, unsigned body, size_t row)
{
    return vec2_add(trial_get_position(graph->trial, body, row), graph->shifts[body]);
}

static Axis fit_axis_to(const TrialGraph *graph, bool of_force)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = graph->rows.first; i < graph->rows.end; i++) {
        for (unsigned j = 0; j < 2 * trial_count_bodies(graph->trial); j++) {
            const Vec2 place =
                of_force ? vec2(graph->trial->readings->force[i], 0) : get_place(graph, j / 2, i);
            const double value = isnan(place.x) || of_force || !graph->result->in_plane
                                     ? place.x
                                     : get_part(place, (int)j % 2);
            low = fmin(low, value);
            high = fmax(high, value);
        }
    }
    const double margin = (high - low) / 12;
    return isfinite(margin) ? axis_new(low - margin, high + margin, graph->style)
                            : axis_new(0, 1, graph->style);
}

static void draw_bands(TrialGraph *graph)
{
    const Appearance *appearance = graph->appearance;
    const double em = appearance->text_size;
    const Rect field = graph->chart.field;
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        const Band band = graph->trial->bands[phase];
        const double edges[2] = {chart_to_page(&graph->chart, band.from, 0).x,
                                 chart_to_page(&graph->chart, band.to, 0).x};
        path_rect(graph->cr,
                  rect_crop((Rect){edges[0], field.y, edges[1] - edges[0], field.height}, field));
        colour_use(graph->cr, appearance->palette->faint_ink, 0.16);
        cairo_fill(graph->cr);
        const Pen grip = pen_new(appearance->palette->faint_ink, 4, appearance);
        for (int i = 0; i < 2; i++) {
            const Vec2 foot = vec2(edges[i], field.y + field.height - 0.4 * em);
            if (rect_contains(rect_inset(field, -1), foot)) {
                pen_line(graph->cr, &grip, foot, vec2(foot.x, foot.y - 1.4 * em));
            }
        }
        const Vec2 top = rect_clamp(field, vec2(edges[phase == BEFORE], field.y));
        label_write(graph->cr, phase == BEFORE ? _("Before") : _("After"),
                    vec2(top.x, top.y - 0.1 * em), vec2(phase == BEFORE, 1),
                    appearance->palette->ink, appearance);
    }
}

static void draw_dots(TrialGraph *graph, unsigned body, int axis)
{
    const size_t count = graph->rows.end - graph->rows.first, stride = count / MOST_DOTS + 1;
    const double room = graph->chart.field.width / ((double)count / (double)stride + 1);
    const double radius = CLAMP(room / 3, 1, 0.14 * graph->appearance->text_size + 1);
    Vec2 last = {NAN, 0};
    for (size_t i = graph->rows.first; i < graph->rows.end; i += stride) {
        const Vec2 place = get_place(graph, body, i);
        if (isnan(place.x)) {
            continue;
        }
        const Vec2 dot =
            chart_to_page(&graph->chart, graph->trial->readings->time[i], get_part(place, axis));
        path_circle(graph->cr, dot, radius);
        if (!(vec2_distance(last, dot) < graph->appearance->text_size)) {
            placer_avoid_line(graph->captions.placer, isnan(last.x) ? dot : last, dot, radius,
                              CLASH_ARROW);
            last = dot;
        }
    }
    colour_use(graph->cr, appearance_ball_colour(graph->appearance, body), 0.6);
    cairo_fill(graph->cr);
}

/* From the contact to a little beyond the band. */
static void draw_fit(TrialGraph *graph, Phase phase, unsigned body, int axis)
{
    const TrialResult *result = graph->result;
    const FittedMotion *motion = &result->motion[phase][body];
    const Estimate slope = {get_part(result->velocity[phase][body].value, axis),
                            result->velocity[phase][body].error};
    const Band band = graph->trial->bands[phase];
    const double far = phase == BEFORE ? 2 * band.from - band.to : 2 * band.to - band.from;
    const double time = result->read_at_contact ? result->contact : motion->time;
    const Vec2 fitted = result->read_at_contact ? motion->contact_position : motion->position;
    const bool is_level = graph->trial->readings->are_velocities;
    const double place =
        is_level ? slope.value : get_part(vec2_add(fitted, graph->shifts[body]), axis);
    const double rise = is_level ? 0 : slope.value;
    Vec2 from = chart_to_page(&graph->chart, far, place + rise * (far - time));
    Vec2 to =
        chart_to_page(&graph->chart, result->contact, place + rise * (result->contact - time));
    if (!rect_clip_segment(graph->chart.field, &from, &to)) {
        return;
    }
    Pen pen = pen_new(appearance_ball_colour(graph->appearance, body), 2, graph->appearance);
    pen.dash = axis == 0 ? DASH_NONE : DASH_SHORT;
    pen_line(graph->cr, &pen, from, to);
    g_autofree char *speed = trial_dup_speed_text(slope, graph->style);
    captions_add(&graph->captions,
                 g_strconcat(!result->in_plane ? ""
                             : axis == 0       ? "x: "
                                               : "y: ",
                             speed, NULL),
                 pen.colour, from, vec2_mix(from, to, 0.2));
}

static void draw_tracks(TrialGraph *graph)
{
    for (unsigned body = 0; body < trial_count_bodies(graph->trial); body++) {
        for (int axis = 0; axis <= graph->result->in_plane; axis++) {
            draw_dots(graph, body, axis);
            if (graph->result->has_velocities) {
                draw_fit(graph, BEFORE, body, axis);
                draw_fit(graph, AFTER, body, axis);
            }
        }
    }
}

static void trace_force(const TrialGraph *graph, RowSpan rows)
{
    const Readings *readings = graph->trial->readings;
    for (size_t i = rows.first; i < rows.end; i++) {
        if (!isnan(readings->force[i])) {
            const Vec2 point = chart_to_page(&graph->chart, readings->time[i], readings->force[i]);
            const Vec2 inside = rect_clamp(graph->chart.field, point);
            cairo_line_to(graph->cr, inside.x, inside.y);
        }
    }
}

static void draw_force(TrialGraph *graph)
{
    cairo_t *cr = graph->cr;
    const Pulse *pulse = &graph->result->pulse;
    const Pen pen = pen_new(appearance_ball_colour(graph->appearance, 0), 2, graph->appearance);
    if (!isnan(pulse->impulse.value)) {
        const Band between = {graph->trial->bands[BEFORE].to, graph->trial->bands[AFTER].from};
        const Rect field = graph->chart.field;
        const Vec2 start =
            rect_clamp(field, chart_to_page(&graph->chart, between.from, pulse->zero));
        const Vec2 end = rect_clamp(field, chart_to_page(&graph->chart, between.to, pulse->zero));
        cairo_move_to(cr, start.x, start.y);
        trace_force(graph, span_of_band(graph->trial->readings, between));
        cairo_line_to(cr, end.x, end.y);
        colour_use(cr, pen.colour, 0.25);
        cairo_fill(cr);
        g_autofree char *area = estimate_dup_value_text(
            (Estimate){fabs(pulse->impulse.value), pulse->impulse.error}, graph->style);
        const Vec2 peak = rect_clamp(
            field, chart_to_page(&graph->chart, pulse->peak_time, pulse->zero + 0.7 * pulse->peak));
        placer_avoid_box(
            graph->captions.placer,
            rect_between(vec2_mix(start, end, 0.25), vec2(vec2_mix(start, end, 0.75).x, peak.y)),
            CLASH_ARROW);
        captions_add(&graph->captions, g_strconcat(area, " N·s", NULL), pen.colour,
                     vec2(end.x, peak.y), vec2(end.x, peak.y));
    }
    trace_force(graph, graph->rows);
    pen_use(cr, &pen);
    cairo_stroke(cr);
}

void trial_graph_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                      const Appearance *appearance)
{
    const Trial *trial = trial_picture_get_trial(picture);
    const Band window =
        picture->window.to > picture->window.from ? picture->window : trial_get_window(trial, 1);
    const bool of_force = trial_has_force(trial) && picture->step != TRIAL_STEP_VELOCITIES;
    TrialGraph graph = {cr,
                        trial,
                        trial_picture_get_result(picture),
                        picture->worked->style,
                        appearance,
                        .rows = span_of_band(trial->readings, window)};
    meet_at_contact(&graph);
    graph.chart = (Chart){axis_new(window.from, window.to, graph.style),
                          fit_axis_to(&graph, of_force), chart_get_field(area, appearance)};
    graph.captions = captions_new(graph.chart.field, appearance);
    chart_draw(cr, &graph.chart, _("time, s"),
               of_force                          ? _("force, N")
               : trial->readings->are_velocities ? _("velocity, m/s")
                                                 : _("position, m"),
               appearance);
    draw_bands(&graph);
    (of_force ? draw_force : draw_tracks)(&graph);
    captions_finish(&graph.captions, cr);
}
