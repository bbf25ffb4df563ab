#include "working/outcome.h"

/* A difference below this share of its terms is rounding. */
#define NOISE 1e-13

static double energy_of(const Participant *ball, Vec2 velocity)
{
    return ball->mass * vec2_dot(velocity, velocity) / 2;
}

static double excess(double more, double less)
{
    return more - less > NOISE * more ? more - less : 0;
}

static double angle_between(Vec2 a, Vec2 b)
{
    const Vec2 first = vec2_unit(a), second = vec2_unit(b);
    if (vec2_length(first) == 0 || vec2_length(second) == 0) {
        return NAN;
    }
    const double across = fabs(vec2_cross(first, second));
    return vec2_degrees(vec2(vec2_dot(first, second), across > NOISE ? across : 0));
}

Outcome outcome_of(const Collision *collision)
{
    Outcome outcome = {{NAN, NAN}, {NAN, NAN}, NAN, NAN, NAN};
    if (collision->contact_count != 1) {
        return outcome;
    }
    const Participant *balls = collision->balls;
    double before[2] = {0}, after[2] = {0};
    for (uint32_t i = 0; i < MIN(collision->ball_count, 2); i++) {
        outcome.speed[i] = vec2_length(balls[i].after);
        outcome.normal_part[i] = vec2_dot(balls[i].after, collision->contacts->normal);
        before[i] = energy_of(&balls[i], balls[i].before);
        after[i] = energy_of(&balls[i], balls[i].after);
    }
    const double lost = excess(before[0] + before[1], after[0] + after[1]);
    outcome.energy_lost = lost > 0 ? lost / (before[0] + before[1]) : 0;
    if (collision->ball_count == 2) {
        const int taker = excess(after[1], before[1]) > 0;
        const double gain = excess(after[taker], before[taker]);
        outcome.energy_passed = gain > 0 ? gain / before[!taker] : 0;
        outcome.angle = angle_between(balls[0].after, balls[1].after);
    }
    return outcome;
}
