#include "draw/labels/label.h"
#include "draw/measure/trial-parts.h"
#include "measure/work/verdict.h"

#include <glib/gi18n.h>

static void draw_error_bar(cairo_t *cr, const Pen *pen, Vec2 from, Vec2 to, double cap)
{
    const Vec2 across = vec2_scale(vec2_perpendicular(vec2_unit(vec2_sub(to, from))), cap);
    pen_line(cr, pen, from, to);
    pen_line(cr, pen, vec2_sub(from, across), vec2_add(from, across));
    pen_line(cr, pen, vec2_sub(to, across), vec2_add(to, across));
}

/* In a plane, that of the momentum before. */
static Vec2 get_direction(const TrialResult *result)
{
    const Vec2 before = result->momentum[BEFORE].value;
    return result->in_plane && vec2_length(before) > 0 ? vec2_unit(before) : vec2(1, 0);
}

static double get_amount(const TrialPicture *picture, Phase phase, unsigned body)
{
    const Trial *trial = trial_picture_get_trial(picture);
    const TrialResult *result = trial_picture_get_result(picture);
    const Vec2 velocity = result->velocity[phase][body].value;
    const Vec2 other =
        picture->step == TRIAL_STEP_ENERGY ? vec2_scale(velocity, 0.5) : get_direction(result);
    return body < trial_count_bodies(trial) ? trial->mass[body].value * vec2_dot(velocity, other)
                                            : 0;
}

void trial_bars_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                     const Appearance *appearance)
{
    const TrialResult *result = trial_picture_get_result(picture);
    const bool of_energy = picture->step == TRIAL_STEP_ENERGY;
    const double em = appearance->text_size, row = (area.height - 1.4 * em) / 2;
    const Colour faint = appearance->palette->faint_ink;
    double ends[2][3] = {0}, errors[2], low = 0, high = 0;
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        ends[phase][1] = get_amount(picture, phase, 0);
        ends[phase][2] = ends[phase][1] + get_amount(picture, phase, 1);
        errors[phase] = of_energy ? result->energy[phase].error : result->momentum[phase].error;
        low = fmin(low, fmin(ends[phase][1], ends[phase][2] - errors[phase]));
        high = fmax(high, fmax(ends[phase][1], ends[phase][2] + errors[phase]));
    }
    const double scale = high > low ? (area.width - 5 * em) / (high - low) : 0;
    const double zero = area.x + 4 * em - low * scale;
    label_write(cr,
                of_energy          ? _("kinetic energy")
                : result->in_plane ? _("momentum, along its direction before")
                                   : _("momentum"),
                vec2(area.x + 4 * em, area.y), vec2(0, 0), faint, appearance);
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        const double y = area.y + 1.4 * em + (phase + 0.5) * row;
        /* A bar that turns back would hide the first, so then each has half the row. */
        const bool turns = ends[phase][1] * (ends[phase][2] - ends[phase][1]) < 0;
        label_write(cr, phase == BEFORE ? _("Before") : _("After"), vec2(area.x + 3.6 * em, y),
                    vec2(1, 0.5), faint, appearance);
        for (unsigned body = 0; body < 2; body++) {
            const Pen edge = pen_new(appearance_ball_colour(appearance, body), 1, appearance);
            path_rect(cr, rect_between(vec2(zero + scale * ends[phase][body],
                                            turns && body == 1 ? y : y - 0.38 * row),
                                       vec2(zero + scale * ends[phase][body + 1],
                                            turns && body == 0 ? y : y + 0.38 * row)));
            pen_fill(cr, &edge, edge.colour, body == 0 ? 0.4 : 0.25);
        }
        const Pen ink = pen_new(appearance->palette->ink, 1.6, appearance);
        const double total = zero + scale * ends[phase][2], reach = scale * errors[phase];
        pen_line(cr, &ink, vec2(total, y - 0.42 * row), vec2(total, y + 0.42 * row));
        if (reach > 1) {
            draw_error_bar(cr, &ink, vec2(total - reach, y), vec2(total + reach, y), 0.2 * em);
        }
    }
    pen_line(cr, &(Pen){faint, .width = 1}, vec2(zero, area.y + 1.4 * em),
             vec2(zero, area.y + area.height));
}

/* Before and after; NAN for a trial that is not plotted. */
static Vec2 get_point(const WorkedTrials *worked, guint index)
{
    const TrialResult *result = &worked->results[index];
    const Vec2 direction = get_direction(result);
    return !verdict_counts(measurements_get_trial(worked->measurements, index), result)
               ? vec2(NAN, NAN)
               : vec2(vec2_dot(result->momentum[BEFORE].value, direction),
                      vec2_dot(result->momentum[AFTER].value, direction));
}

void trial_scatter_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                        const Appearance *appearance)
{
    enum { MOST_NAMED = 8 };
    const WorkedTrials *worked = picture->worked;
    const guint count = worked->measurements->trials->len;
    const double em = appearance->text_size;
    double low = 0, high = 0;
    for (guint i = 0; i < count; i++) {
        const Vec2 point = get_point(worked, i);
        low = fmin(low, fmin(point.x, point.y));
        high = fmax(high, fmax(point.x, point.y));
    }
    const double margin = (high - low) / 8;
    const Axis axis = axis_new(low < 0 ? low - margin : 0, high + margin, worked->style);
    const Chart chart = {axis, axis, chart_get_field(area, appearance)};
    chart_draw(cr, &chart, _("momentum before, kg·m/s"), _("momentum after, kg·m/s"), appearance);
    Captions captions = captions_new(chart.field, appearance);
    Pen equal = pen_new(appearance->palette->faint_ink, 1.4, appearance);
    equal.dash = DASH_LONG;
    const Vec2 start = chart_to_page(&chart, axis.low, axis.low);
    const Vec2 end = chart_to_page(&chart, axis.high, axis.high);
    pen_line(cr, &equal, start, end);
    placer_avoid_line(captions.placer, start, end, 1, CLASH_LINE);
    for (guint i = 0; i < count; i++) {
        const Vec2 point = get_point(worked, i);
        if (isnan(point.x)) {
            continue;
        }
        const VectorEstimate *momentum = worked->results[i].momentum;
        const Colour colour =
            i == picture->trial ? appearance_ball_colour(appearance, 0) : appearance->palette->ink;
        const Pen pen = pen_new(colour, 1.3, appearance);
        const Vec2 dot = chart_to_page(&chart, point.x, point.y);
        pen_dot(cr, &pen, dot, 0.22 * em, appearance);
        for (Phase phase = BEFORE; phase <= AFTER; phase++) {
            const Vec2 error =
                vec2_scale(vec2(phase == BEFORE, phase == AFTER), momentum[phase].error);
            const Vec2 reach =
                vec2_sub(chart_to_page(&chart, point.x + error.x, point.y + error.y), dot);
            draw_error_bar(cr, &pen, rect_clamp(chart.field, vec2_sub(dot, reach)),
                           rect_clamp(chart.field, vec2_add(dot, reach)), 0.25 * em);
        }
        placer_avoid_box(captions.placer, rect_around(dot, vec2(em, em)), CLASH_ARROW);
        if (count <= MOST_NAMED || i == picture->trial) {
            captions_add(&captions, g_strdup(measurements_get_trial(worked->measurements, i)->name),
                         colour, dot, dot);
        }
    }
    captions_add(&captions, g_strdup(_("after = before")), equal.colour, start, end);
    captions_finish(&captions, cr);
}
