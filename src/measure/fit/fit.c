#include "measure/fit/fit.h"

#include <stdlib.h>

enum { NOISE_SAMPLES = 1000, LONGEST_REACH = 4 };

RowSpan span_of_band(const Readings *readings, Band band)
{
    return (RowSpan){readings_find(readings, band.from),
                     readings_find(readings, nextafter(band.to, INFINITY))};
}

double fit_slope(const double *time, const double *values, RowSpan span, double *weight)
{
    double count = 0, t = 0, x = 0, tt = 0, tx = 0;
    for (size_t i = span.first; i < span.end; i++) {
        if (!isnan(values[i])) {
            const double u = time[i] - time[span.first];
            count++;
            t += u;
            x += values[i];
            tt += u * u;
            tx += u * values[i];
        }
    }
    *weight = count >= 3 ? tt - t * t / count : 0;
    return *weight > 0 ? (tx - t * x / count) / *weight : NAN;
}

Fit fit_readings(const double *time, const double *values, RowSpan span)
{
    Fit fit = {0};
    fit.slope = fit_slope(time, values, span, &fit.slope_weight);
    for (size_t i = span.first; i < span.end; i++) {
        if (!isnan(values[i])) {
            fit.count++;
            fit.middle += (time[i] - fit.middle) / (double)fit.count;
            fit.value += (values[i] - fit.value) / (double)fit.count;
        }
    }
    if (isnan(fit.slope)) {
        return fit;
    }
    const double count = (double)fit.count;
    double cubes = 0, fourths = 0, bent = 0, squares = 0;
    for (size_t i = span.first; i < span.end; i++) {
        if (!isnan(values[i])) {
            const double u = time[i] - fit.middle, miss = values[i] - fit.value - fit.slope * u;
            cubes += u * u * u;
            fourths += u * u * u * u;
            bent += miss * u * u;
            squares += miss * miss;
        }
    }
    fit.lean = cubes / fit.slope_weight;
    fit.spread = fit.slope_weight / count;
    fit.bend_weight = fourths - fit.lean * cubes - fit.spread * fit.slope_weight;
    fit.line_scatter = fit.curve_scatter = sqrt(squares / (count - 2));
    if (fit.count > 3 && fit.bend_weight > 1e-9 * fourths) {
        fit.bend = bent / fit.bend_weight;
        fit.curve_scatter = sqrt(fmax(squares - fit.bend * bent, 0) / (count - 3));
    } else {
        fit.bend_weight = INFINITY;
    }
    return fit;
}

static int compare_numbers(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double fit_noise(const double *time, const double *values, RowSpan span)
{
    double squares[NOISE_SAMPLES];
    size_t count = 0, seen = 0, earlier[2] = {0};
    const size_t stride = (span.end - span.first) / NOISE_SAMPLES + 1;
    for (size_t i = span.first; i < span.end && count < NOISE_SAMPLES; i++) {
        if (isnan(values[i])) {
            continue;
        }
        const size_t a = earlier[0], b = earlier[1];
        if (seen >= 2 && seen % stride == 0 && time[i] > time[a]) {
            const double share = (time[b] - time[a]) / (time[i] - time[a]);
            const double miss = values[b] - values[a] - share * (values[i] - values[a]);
            squares[count++] = miss * miss / (1 + share * share + (1 - share) * (1 - share));
        }
        earlier[0] = b;
        earlier[1] = i;
        seen++;
    }
    qsort(squares, count, sizeof *squares, compare_numbers);
    /* The least nine tenths of a normal variable's squares have 0.623 of its variance. */
    const size_t kept = count - count / 10;
    double sum = 0;
    for (size_t i = 0; i < kept; i++) {
        sum += squares[i];
    }
    return kept > 0 ? sqrt(sum / (double)kept / (kept < count ? 0.623 : 1)) : 0;
}

/* The band, stretched away from the collision for as long as one parabola fits it. A push or an
 * end stop ends it. */
static Fit fit_longest_curve(const Readings *readings, const double *values, Band band, Phase phase)
{
    const double width = band.to - band.from;
    double noise = 0;
    for (int reach = LONGEST_REACH; reach > 1; reach--) {
        const RowSpan span =
            span_of_band(readings, phase == BEFORE ? (Band){band.to - reach * width, band.to}
                                                   : (Band){band.from, band.from + reach * width});
        noise = reach == LONGEST_REACH ? fit_noise(readings->time, values, span) : noise;
        const Fit fit = fit_readings(readings->time, values, span);
        /* Very precise readings show every bump of the track, which is no reason to stop. */
        if (fit.curve_scatter <= 1.4 * noise + 1e-3 * fabs(fit.slope) * width) {
            return fit;
        }
    }
    return fit_readings(readings->time, values, span_of_band(readings, band));
}

typedef struct {
    double time, position, contact_position;
    Estimate velocity, at_contact;
} AxisMotion;

static AxisMotion fit_axis(const Trial *trial, Phase phase, const double *values, double contact)
{
    const Readings *readings = trial->readings;
    const Band band = trial->bands[phase];
    const Fit line = fit_readings(readings->time, values, span_of_band(readings, band));
    if (isnan(line.slope)) {
        return (AxisMotion){.velocity = NO_ESTIMATE, .at_contact = NO_ESTIMATE};
    }
    const Fit curve = fit_longest_curve(readings, values, band, phase);
    /* Five readings say little of their own scatter, so the longer stretch speaks for them, unless
     * they are plainly worse. */
    const double noise = curve.curve_scatter;
    const double scatter = line.curve_scatter > 2 * noise ? line.curve_scatter : noise;
    const double u = contact - curve.middle, lever = 2 * u - curve.lean;
    if (readings->are_velocities) {
        return (AxisMotion){
            .time = line.middle,
            .velocity = {line.value, scatter / sqrt((double)line.count)},
            .at_contact = {curve.value + curve.slope * u,
                           noise * sqrt(1 / (double)curve.count + u * u / curve.slope_weight)},
        };
    }
    return (AxisMotion){
        .time = line.middle,
        .position = line.value,
        .contact_position =
            curve.value + curve.slope * u + curve.bend * (u * (u - curve.lean) - curve.spread),
        .velocity = {line.slope, scatter / sqrt(line.slope_weight)},
        .at_contact = {curve.slope + curve.bend * lever,
                       noise * sqrt(1 / curve.slope_weight + lever * lever / curve.bend_weight)},
    };
}

static VectorEstimate join(Estimate x, Estimate y, bool in_plane, double sign)
{
    if (isnan(x.value + y.value)) {
        return NO_VECTOR_ESTIMATE;
    }
    return (VectorEstimate){vec2_along(vec2(0, 0), vec2(x.value, y.value), sign),
                            in_plane ? hypot(x.error, y.error) / G_SQRT2 : x.error};
}

FittedMotion fit_motion(const Trial *trial, Phase phase, unsigned body, double contact)
{
    double *const *track = trial->readings->position[body];
    const bool in_plane = track[1] != NULL;
    const AxisMotion x = fit_axis(trial, phase, track[0], contact);
    const AxisMotion y = in_plane ? fit_axis(trial, phase, track[1], contact) : (AxisMotion){0};
    const double sign = trial->flipped[body] ? -1 : 1;
    return (FittedMotion){
        .time = x.time,
        .position = vec2_scale(vec2(x.position, y.position), sign),
        .velocity = join(x.velocity, y.velocity, in_plane, sign),
        .at_contact = join(x.at_contact, y.at_contact, in_plane, sign),
        .contact_position = vec2_scale(vec2(x.contact_position, y.contact_position), sign),
    };
}

double fit_contact_time(const Trial *trial)
{
    const double earliest = trial->bands[BEFORE].to, latest = trial->bands[AFTER].from;
    double contact = (earliest + latest) / 2;
    /* Newton's method, since the tracks of a falling ball are curved. */
    for (int round = 0; round < 2; round++) {
        double apart = 0, closing = 0;
        for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
            const FittedMotion before = fit_motion(trial, BEFORE, body, contact);
            const FittedMotion after = fit_motion(trial, AFTER, body, contact);
            const Vec2 change = vec2_sub(after.at_contact.value, before.at_contact.value);
            apart += vec2_dot(vec2_sub(before.contact_position, after.contact_position), change);
            closing += vec2_dot(change, change);
        }
        contact = closing > 0 ? fmax(earliest, fmin(contact + apart / closing, latest)) : contact;
    }
    return contact;
}
