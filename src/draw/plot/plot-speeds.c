/* In two dimensions a ball of mass m is faster than v with chance exp(−m v² / 2kT), where kT is the
 * mean kinetic energy of a ball. */
#include "draw/plot/plot.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MIN_BINS = 8, MAX_BINS = 30, CURVE_POINTS = 60, MAX_CURVE_BALLS = 256 };

/* The axis ends at this many root-mean-square speeds. */
#define REACH 2.8

typedef struct {
    const Snapshot *snapshot;
    double mean_energy;
    double bin_width;
    int bin_count;
} Gas;

/* How many balls the law expects in a bin about this speed. In a large gas a sample stands for all
 * the masses; steps of the golden ratio keep it from falling in with any pattern in them. */
static double get_expected(const Gas *gas, double speed)
{
    const uint32_t count = gas->snapshot->ball_count;
    const uint32_t taken = MIN(count, MAX_CURVE_BALLS);
    double density = 0;
    for (uint32_t i = 0; i < taken; i++) {
        const uint32_t index = taken == count ? i : (uint32_t)(count * fmod(i * 0.6180339887, 1));
        const double sharpness = gas->snapshot->balls[index].mass / gas->mean_energy;
        density += sharpness * speed * exp(-sharpness * speed * speed / 2) / taken;
    }
    return density * count * gas->bin_width;
}

/* Returns the share of the balls that the curve accounts for. */
static double add_bars(Plot *plot, const Gas *gas, Vec2 frame_velocity)
{
    uint32_t bins[MAX_BINS] = {0};
    for (uint32_t i = 0; i < gas->snapshot->ball_count; i++) {
        const double speed = vec2_distance(gas->snapshot->balls[i].velocity, frame_velocity);
        bins[(int)fmin(speed / gas->bin_width, gas->bin_count - 1)]++;
    }
    /* Translators: names the bars of a histogram, as against the curve that theory expects. */
    Series *bars =
        plot_add_series(plot, _("counted"), quantity_id(QUANTITY_VELOCITY, 1, false), DASH_NONE);
    bars->bar_width = gas->bin_width;
    double shared = 0;
    for (int i = 0; i < gas->bin_count; i++) {
        const double middle = (i + 0.5) * gas->bin_width;
        series_add_point(bars, middle, bins[i]);
        shared += fmin(bins[i], get_expected(gas, middle));
    }
    return shared / gas->snapshot->ball_count;
}

Plot *plot_new_speeds(const Snapshot *snapshot, Vec2 frame_velocity, Style style)
{
    const uint32_t count = snapshot->ball_count;
    Gas gas = {snapshot, .bin_count = (int)CLAMP(1.2 * sqrt(count), MIN_BINS, MAX_BINS)};
    double mean_lightness = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 velocity = vec2_sub(snapshot->balls[i].velocity, frame_velocity);
        gas.mean_energy += snapshot->balls[i].mass * vec2_dot(velocity, velocity) / 2 / count;
        mean_lightness += 1 / snapshot->balls[i].mass / count;
    }
    Plot *plot = plot_new(_("Balls"), _("speed, m/s"));
    /* Elastic collisions keep this speed, so the axes stay still while the bars settle. */
    const double top_speed = REACH * sqrt(2 * gas.mean_energy * mean_lightness);
    plot->x = axis_new(0, top_speed, style);
    if (gas.mean_energy == 0) {
        plot->y = axis_new(0, count, style);
        plot->description = g_strdup(_("A histogram of speeds. No ball is moving."));
        return plot;
    }
    gas.bin_width = top_speed / gas.bin_count;
    const double match = add_bars(plot, &gas, frame_velocity);

    Series *curve = plot_add_series(plot, _("Maxwell’s curve"), NO_QUANTITY, DASH_NONE);
    Vec2 peak = {0};
    for (int i = 0; i <= CURVE_POINTS; i++) {
        const double speed = top_speed * i / CURVE_POINTS;
        const Vec2 point = {speed, get_expected(&gas, speed)};
        series_add_point(curve, point.x, point.y);
        peak = point.y > peak.y ? point : peak;
    }
    plot->y = axis_new(0, fmax(peak.y + 3 * sqrt(peak.y), plot_get_range(plot).y), style);

    style.digits = MIN_DIGITS;
    g_autofree char *likeliest = digits_to_text(peak.x, style);
    plot->description = g_strdup_printf(_("A histogram of speeds, against Maxwell’s curve for two "
                                          "dimensions, which peaks at %s m/s. "
                                          "The bars match %d %% of the curve."),
                                        likeliest, (int)lround(100 * match));
    return plot;
}
