#include "measure/fit/pulse.h"

#include "measure/fit/fit.h"

/* The level that most readings keep to: the mean, taken again and again without the outliers. */
static double find_zero(const Readings *readings)
{
    double zero = 0, reach = INFINITY;
    for (int round = 0; round < 6; round++) {
        double sum = 0, distance = 0, count = 0;
        for (size_t i = 0; i < readings->count; i++) {
            if (fabs(readings->force[i] - zero) <= reach) {
                sum += readings->force[i];
                distance += fabs(readings->force[i] - zero);
                count++;
            }
        }
        zero = count > 0 ? sum / count : zero;
        reach = round > 0 && count > 0 ? 1.5 * distance / count : reach;
    }
    return zero;
}

static size_t find_peak(const Readings *readings, RowSpan span, double zero)
{
    size_t peak = span.first;
    double height = -1;
    for (size_t i = span.first; i < span.end; i++) {
        if (fabs(readings->force[i] - zero) > height) {
            height = fabs(readings->force[i] - zero);
            peak = i;
        }
    }
    return peak;
}

/* From the last reading before the peak that is within `floor` of the zero, to the first after. */
static Band find_feet(const Readings *readings, RowSpan span, size_t peak, double zero,
                      double floor)
{
    const double sign = readings->force[peak] > zero ? 1 : -1;
    size_t first = peak, last = peak;
    while (first > span.first && !(sign * (readings->force[first] - zero) <= floor)) {
        first--;
    }
    while (last + 1 < span.end && !(sign * (readings->force[last] - zero) <= floor)) {
        last++;
    }
    return (Band){readings->time[first], readings->time[last]};
}

bool pulse_find(const Readings *readings, Band bands[2])
{
    const RowSpan all = {0, readings->count};
    const double zero = find_zero(readings);
    const double noise = fit_noise(readings->time, readings->force, all);
    const size_t peak = find_peak(readings, all, zero);
    const double height = fabs(readings->force[peak] - zero);
    if (!(height > 8 * noise)) {
        return false;
    }
    const Band feet = find_feet(readings, all, peak, zero, fmax(noise, 0.005 * height));
    const double step = (readings->time[all.end - 1] - readings->time[0]) / (double)all.end;
    const double length = feet.to - feet.from;
    const double width = fmax(fmax(2 * length, 8 * step), readings->position[0][0] ? 0.15 : 0);
    bands[BEFORE] = (Band){feet.from - 0.1 * length - width, feet.from - 0.1 * length};
    bands[AFTER] = (Band){feet.to + 0.1 * length, feet.to + 0.1 * length + width};
    return !isnan(pulse_measure(readings, bands).impulse.value);
}

Pulse pulse_measure(const Readings *readings, const Band bands[2])
{
    const double *time = readings->time, *force = readings->force;
    const Fit before = fit_readings(time, force, span_of_band(readings, bands[BEFORE]));
    const Fit after = fit_readings(time, force, span_of_band(readings, bands[AFTER]));
    const RowSpan span = span_of_band(readings, (Band){bands[BEFORE].to, bands[AFTER].from});
    const double quiet = (double)(before.count + after.count);
    if (quiet < 3 || span.end < span.first + 2) {
        return (Pulse){.impulse = NO_ESTIMATE};
    }
    Pulse pulse = {
        .zero = (before.value * (double)before.count + after.value * (double)after.count) / quiet};
    const double noise = sqrt((pow(before.line_scatter, 2) * (double)before.count +
                               pow(after.line_scatter, 2) * (double)after.count) /
                              quiet);
    double area = 0, steps = 0, length = 0;
    for (size_t i = span.first + 1, last = span.first; i < span.end; i++) {
        if (!isnan(force[i] + force[last])) {
            const double step = time[i] - time[last];
            area += step * ((force[i] + force[last]) / 2 - pulse.zero);
            steps += step * step;
            length += step;
        }
        last = isnan(force[i]) ? last : i;
    }
    if (length == 0) {
        return (Pulse){.impulse = NO_ESTIMATE};
    }
    /* Each reading's noise, and that of the zero under all of them. */
    pulse.impulse = (Estimate){area, noise * sqrt(steps + length * length / quiet)};
    const size_t peak = find_peak(readings, span, pulse.zero);
    pulse.peak = force[peak] - pulse.zero;
    pulse.peak_time = time[peak];
    const Band feet = find_feet(readings, span, peak, pulse.zero, noise);
    pulse.contact_time = feet.to > feet.from ? feet.to - feet.from : length;
    return pulse;
}
