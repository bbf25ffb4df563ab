#include "draw/plot/plot.h"

#include <glib/gi18n.h>

enum { MAX_READINGS = 512, MAX_SINGLE_BALLS = 3 };

/* In seconds. It doubles whenever the readings fill their room. */
#define FIRST_INTERVAL (1.0 / 64)
/* A total smaller than this share of its terms is rounding. */
#define NEGLIGIBLE 1e-12

typedef enum { LOGGED_ENERGY, LOGGED_X, LOGGED_Y, LOGGED_COUNT } Logged;

/* The total comes first, and then the balls by number. */
typedef struct {
    double values[1 + MAX_SINGLE_BALLS][LOGGED_COUNT];
} LogEntry;

struct EnergyLog {
    LogEntry readings[MAX_READINGS];
    size_t count;
    double interval;
    uint32_t single_balls; /* how many have a line of their own: all, or none */
    bool moves_in_y;
};

EnergyLog *energy_log_new(void)
{
    EnergyLog *energy_log = g_new0(EnergyLog, 1);
    energy_log->interval = FIRST_INTERVAL;
    return energy_log;
}

void energy_log_free(EnergyLog *energy_log)
{
    g_free(energy_log);
}

static void add_reading(EnergyLog *energy_log, const Snapshot *snapshot)
{
    LogEntry reading = {0};
    double sizes[LOGGED_COUNT] = {0};
    energy_log->single_balls = snapshot->ball_count > 1 && snapshot->ball_count <= MAX_SINGLE_BALLS
                                   ? snapshot->ball_count
                                   : 0;
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        const Ball *ball = &snapshot->balls[i];
        const Vec2 momentum = vec2_scale(ball->velocity, ball->mass);
        const double values[] = {vec2_dot(momentum, ball->velocity) / 2, momentum.x, momentum.y};
        for (Logged measure = 0; measure < LOGGED_COUNT; measure++) {
            reading.values[0][measure] += values[measure];
            sizes[measure] += fabs(values[measure]);
            if (i < energy_log->single_balls) {
                reading.values[i + 1][measure] = values[measure];
            }
        }
    }
    for (Logged measure = 0; measure < LOGGED_COUNT; measure++) {
        if (fabs(reading.values[0][measure]) < NEGLIGIBLE * sizes[measure]) {
            reading.values[0][measure] = 0;
        }
    }
    energy_log->moves_in_y |= sizes[LOGGED_Y] > 0;
    energy_log->readings[energy_log->count++] = reading;
}

void energy_log_extend(EnergyLog *energy_log, Timeline *timeline, double until)
{
    until = fmin(until, timeline_get_frontier(timeline).time);
    while (isfinite(until) && until >= MAX_READINGS * energy_log->interval) {
        energy_log->interval *= 2;
        energy_log->count = (energy_log->count + 1) / 2;
        for (size_t i = 0; i < energy_log->count; i++) {
            energy_log->readings[i] = energy_log->readings[2 * i];
        }
    }
    while (energy_log->count < MAX_READINGS &&
           (double)energy_log->count * energy_log->interval <= until) {
        const Moment moment =
            timeline_moment_at(timeline, (double)energy_log->count * energy_log->interval);
        const Snapshot snapshot = timeline_snapshot(timeline, moment);
        add_reading(energy_log, &snapshot);
    }
}

/* Drawn as steps, since nothing changes between collisions. */
static void trace(Series *series, const EnergyLog *energy_log, uint32_t ball, Logged measure,
                  double now)
{
    double last = NAN;
    for (size_t i = 0; i < energy_log->count && (double)i * energy_log->interval <= now; i++) {
        const double time = (double)i * energy_log->interval;
        const double value = energy_log->readings[i].values[ball][measure];
        if (value != last) {
            if (i > 0) {
                series_add_point(series, time, last);
            }
            series_add_point(series, time, value);
        }
        last = value;
    }
    series_add_point(series, now, last);
}

static void trace_all(Plot *plot, const EnergyLog *energy_log, const BallNames *names,
                      QuantityKind kind, Logged measure, double now)
{
    static const Dash DASHES[] = {DASH_NONE, DASH_SHORT, DASH_DOTS, DASH_LONG_AND_DOT};
    for (uint32_t ball = 0; ball <= energy_log->single_balls; ball++) {
        g_autofree char *name =
            ball > 0 ? ball_names_dup(names, ball - 1, AS_TITLE) : g_strdup(_("Total"));
        trace(plot_add_series(plot, name, quantity_id(kind, ball, false), DASHES[ball]), energy_log,
              ball, measure, now);
    }
}

static Plot *finish(Plot *plot, double now, double span, Style style)
{
    const Vec2 range = vec2_scale(plot_get_range(plot), 1.12);
    plot->x = axis_new(0, fmax(now, span), style);
    plot->y = axis_new(range.x, range.y, style);
    plot->cursor = now;

    plot_describe_history(plot, style);
    return plot;
}

Plot *plot_new_energy(const EnergyLog *energy_log, const BallNames *names, double now, double span,
                      Style style)
{
    Plot *plot = plot_new(_("Energy, J"), _("time, s"));
    trace_all(plot, energy_log, names, QUANTITY_ENERGY, LOGGED_ENERGY, now);
    return finish(plot, now, span, style);
}

Plot *plot_new_momentum(const EnergyLog *energy_log, const BallNames *names, double now,
                        double span, Style style)
{
    Plot *plot = plot_new(_("Momentum, kg·m/s"), _("time, s"));
    if (energy_log->moves_in_y) {
        const QuantityId total = quantity_id(QUANTITY_MOMENTUM, 0, false);
        trace(plot_add_series(plot, _("Total along x"), total, DASH_NONE), energy_log, 0, LOGGED_X,
              now);
        trace(plot_add_series(plot, _("Total along y"), total, DASH_DOTS), energy_log, 0, LOGGED_Y,
              now);
    } else {
        trace_all(plot, energy_log, names, QUANTITY_MOMENTUM, LOGGED_X, now);
    }
    return finish(plot, now, span, style);
}
