#include "measure/read/trim.h"

#include "measure/fit/fit.h"

static double average(const double *values, size_t count)
{
    double sum = 0, present = 0;
    for (size_t i = 0; i < count; i++) {
        sum += isnan(values[i]) ? 0 : values[i];
        present += !isnan(values[i]);
    }
    return present > 0 ? sum / present : NAN;
}

void trial_trim(Trial *trial, size_t most)
{
    Readings *readings = trial->readings;
    if (readings->count <= most) {
        return;
    }
    const Band fitted = {trial->bands[BEFORE].from, trial->bands[AFTER].to};
    const double length = fitted.to - fitted.from;
    const RowSpan needed = span_of_band(readings, (Band){fitted.from - length, fitted.to + length});
    const size_t group = (needed.end - needed.first) / most + 1;
    const size_t count = MIN(most, readings->count / group);
    const size_t middle = (needed.first + needed.end) / 2, half = count * group / 2;
    const size_t first = MIN(middle - MIN(middle, half), readings->count - count * group);
    for (int i = 0; i < READINGS_COLUMNS; i++) {
        double **column = readings_get_column(readings, i);
        if (*column != NULL) {
            g_autofree double *whole = *column;
            *column = g_new(double, count);
            for (size_t row = 0; row < count; row++) {
                (*column)[row] = average(whole + first + row * group, group);
            }
        }
    }
    readings->count = count;
}

void trial_flatten(Trial *trial)
{
    Readings *readings = trial->readings;
    if (!trial_is_in_plane(trial)) {
        return;
    }
    const unsigned bodies = trial_count_bodies(trial);
    Vec2 velocities[4] = {0}, fastest = {0};
    for (unsigned i = 0; i < 2 * bodies; i++) {
        velocities[i] = fit_motion(trial, i % 2, i / 2, trial->bands[BEFORE].to).velocity.value;
        fastest = vec2_length(velocities[i]) > vec2_length(fastest) ? velocities[i] : fastest;
    }
    const double leading = fabs(fastest.x) >= fabs(fastest.y) ? fastest.x : fastest.y;
    const Vec2 along = vec2_scale(vec2_unit(fastest), leading < 0 ? -1 : 1);
    for (unsigned i = 0; i < 2 * bodies; i++) {
        if (!(fabs(vec2_cross(along, velocities[i])) < 0.04 * vec2_length(fastest))) {
            return;
        }
    }
    for (unsigned body = 0; body < bodies; body++) {
        double **track = readings->position[body];
        for (size_t i = 0; i < readings->count; i++) {
            track[0][i] = vec2_dot(vec2(track[0][i], track[1][i]), along);
        }
        g_clear_pointer(&track[1], g_free);
    }
}
