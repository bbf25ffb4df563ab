/* For two balls on a line, 2E = (√m₁ v₁)² + (√m₂ v₂)²: constant energy is a circle, and each
 * collision a chord of it. */
#include "draw/plot/plot.h"

#include <glib/gi18n.h>

enum { CIRCLE_POINTS = 120, MOST_CHORDS = 1000 };

static double scale_velocity(double mass, Vec2 velocity)
{
    return sqrt(mass) * velocity.x;
}

static Vec2 get_point(const Ball *balls)
{
    return vec2(scale_velocity(balls[1].mass, balls[1].velocity),
                scale_velocity(balls[0].mass, balls[0].velocity));
}

static void add_chords(Series *series, Vec2 point, Timeline *timeline, Moment now)
{
    Moment from = {0};
    series_add_point(series, point.x, point.y);
    for (int i = 0; i < MOST_CHORDS && from.rounds < now.rounds; i++) {
        g_autoptr(Entry) entry = timeline_dup_next(timeline, from, now.time, ENTRIES_ALL);
        if (entry == NULL) {
            break;
        }
        for (uint32_t j = 0; j < entry->collision->ball_count; j++) {
            const Participant *ball = &entry->collision->balls[j];
            *(ball->ball == 0 ? &point.y : &point.x) = scale_velocity(ball->mass, ball->after);
        }
        series_add_point(series, point.x, point.y);
        from = entry->after;
    }
}

static char *dup_axis_title(const BallNames *names, uint32_t ball)
{
    const char *whose = ball_names_is_letter(names, ball) ? ball_names_get(names, ball)
                        : ball == 0                       ? "₁"
                                                          : "₂";
    return g_strdup_printf("√m%s × v%s", whose, whose);
}

Plot *plot_new_circle(const World *world, const BallNames *names, Timeline *timeline, Moment now,
                      Style style)
{
    const Vec2 start = get_point(world->balls);
    const double radius = vec2_length(start);
    g_autofree char *first = dup_axis_title(names, 0), *second = dup_axis_title(names, 1);
    Plot *plot = plot_new(first, second);
    plot->x = plot->y = axis_new(-1.1 * radius, 1.1 * radius, style);
    plot->is_square = true;

    Series *circle = plot_add_series(plot, _("the energy at the start"), NO_QUANTITY, DASH_NONE);
    for (int i = 0; i <= CIRCLE_POINTS; i++) {
        const double angle = 2 * G_PI * i / CIRCLE_POINTS;
        series_add_point(circle, radius * cos(angle), radius * sin(angle));
    }
    Series *chords =
        plot_add_series(plot, _("collisions"), quantity_id(QUANTITY_VELOCITY, 1, false), DASH_NONE);
    chords->is_thin = true;
    add_chords(chords, start, timeline, now);
    plot->dot = get_point(timeline_snapshot(timeline, now).balls);
    plot->description =
        g_strdup(_("A plot of the two velocities, each times the square root of its mass. Constant "
                   "energy is a circle, and each collision is a line from one point to the next."));
    return plot;
}
