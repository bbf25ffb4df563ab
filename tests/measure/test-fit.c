/* Seeded runs of carts that are pushed, slowed by friction, stopped at the ends and lost from view.
 */
#include "measure/fit/find.h"
#include "measure/work/result.h"

enum { RUNS = 400 };

typedef struct {
    double mass[2], velocity[2][2]; /* by phase and body, at the contact */
    double contact, slowing, push, stop[2];
} Truth;

static double draw_normal(GRand *random)
{
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

static Truth draw_truth(GRand *random)
{
    Truth truth = {
        .mass = {g_rand_double_range(random, 0.25, 0.8), g_rand_double_range(random, 0.25, 0.8)},
        .velocity = {{g_rand_double_range(random, 0.35, 0.9),
                      g_rand_boolean(random) ? 0 : g_rand_double_range(random, -0.7, -0.15)}},
        .contact = g_rand_double_range(random, 1.2, 1.8),
        .slowing = g_rand_double_range(random, 0, 0.08),
        .push = g_rand_double_range(random, 0.5, 1),
        .stop = {g_rand_double_range(random, 0.5, 1.3), g_rand_double_range(random, 0.5, 1.3)},
    };
    const double e = g_rand_int_range(random, 0, 3) == 0 ? 0 : g_rand_double_range(random, 0.4, 1);
    const double *u = truth.velocity[BEFORE], *m = truth.mass;
    const double impulse = (1 + e) * (u[0] - u[1]) * m[0] * m[1] / (m[0] + m[1]);
    truth.velocity[AFTER][0] = u[0] - impulse / m[0];
    truth.velocity[AFTER][1] = u[1] + impulse / m[1];
    truth.stop[1] = e == 0 ? truth.stop[0] : truth.stop[1];
    return truth;
}

/* At a time from the contact. */
static double get_true_velocity(const Truth *truth, unsigned body, double t)
{
    const double at_contact = truth->velocity[t >= 0][body];
    const double speed = at_contact == 0 ? 0 : fmax(0, fabs(at_contact) - truth->slowing * t);
    const double pushed = CLAMP((t + truth->push + 0.15) / 0.15, 0, 1);
    return copysign(speed, at_contact) * pushed * (t > truth->stop[body] ? -0.6 : 1);
}

static Trial record(const Truth *truth, GRand *random)
{
    static const double RATES[] = {25, 30, 50, 75, 120};
    const double rate = RATES[g_rand_int_range(random, 0, G_N_ELEMENTS(RATES))];
    const double noise = g_rand_double_range(random, 0.0001, 0.0007);
    Trial trial = trial_new("Run");
    Readings *readings = trial.readings = readings_new((size_t)(3.4 * rate));
    readings->time = g_new(double, readings->count);
    for (unsigned body = 0; body < 2; body++) {
        double *x = readings->position[body][0] = g_new(double, readings->count);
        double place = g_rand_double_range(random, -1, 1);
        trial.mass[body] = (Estimate){.value = truth->mass[body]};
        for (size_t i = 0; i < readings->count; i++) {
            const double t = (double)i / rate;
            readings->time[i] = rate < 100 ? round(100 * t) / 100 : t;
            x[i] = g_rand_double(random) < 0.04 ? NAN : place + noise * draw_normal(random);
            for (int part = 0; part < 10; part++) {
                place +=
                    get_true_velocity(truth, body, t + (part + 0.5) / 10 / rate - truth->contact) /
                    10 / rate;
            }
        }
    }
    readings_unround_times(readings);
    return trial;
}

static void test_the_uncertainty_covers_the_truth(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    double within[2][2] = {0}, kept = 0; /* in the band or at the contact; by one error or two */
    for (int run = 0; run < RUNS; run++) {
        const Truth truth = draw_truth(random);
        g_auto(Trial) trial = record(&truth, random);
        g_assert_true(trial_find_collision(&trial));
        const TrialResult result = trial_get_result(&trial);
        g_assert_cmpfloat_with_epsilon(result.contact, truth.contact, 0.02);
        for (unsigned i = 0; i < 4; i++) {
            const FittedMotion *motion = &result.motion[i % 2][i / 2];
            const VectorEstimate found[2] = {result.velocity[i % 2][i / 2], motion->at_contact};
            const double real[2] = {get_true_velocity(&truth, i / 2, motion->time - truth.contact),
                                    truth.velocity[i % 2][i / 2]};
            for (int j = 0; j < 4; j++) {
                within[j / 2][j % 2] +=
                    fabs(found[j / 2].value.x - real[j / 2]) <= (1 + j % 2) * found[j / 2].error;
            }
        }
        kept += result.agreement != AGREEMENT_BEYOND;
    }
    for (int i = 0; i < 2; i++) {
        g_test_message("%.3f and %.3f", within[i][0] / (4 * RUNS), within[i][1] / (4 * RUNS));
    }
    g_test_message("%.3f kept", kept / RUNS);
    for (int i = 0; i < 2; i++) {
        g_assert_cmpfloat_with_epsilon(within[i][0] / (4 * RUNS), 0.683, 0.06);
        g_assert_cmpfloat_with_epsilon(within[i][1] / (4 * RUNS), 0.954, 0.04);
    }
    g_assert_cmpfloat(kept / RUNS, >, 0.93);
}

static void test_logged_velocities_are_covered_too(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    double within[2] = {0};
    for (int run = 0; run < RUNS / 2; run++) {
        const Truth truth = draw_truth(random);
        g_auto(Trial) trial = record(&truth, random);
        Readings *readings = trial.readings;
        readings->are_velocities = true;
        for (size_t i = 0; i < 2 * readings->count; i++) {
            double *reading = &readings->position[i % 2][0][i / 2];
            const double real =
                get_true_velocity(&truth, i % 2, readings->time[i / 2] - truth.contact);
            *reading = isnan(*reading) ? NAN : real + 0.008 * draw_normal(random);
        }
        g_assert_true(trial_find_collision(&trial));
        const TrialResult result = trial_get_result(&trial);
        for (unsigned i = 0; i < 8; i++) {
            const FittedMotion *motion = &result.motion[i % 2][i / 2 % 2];
            const double real = get_true_velocity(&truth, i / 2 % 2, motion->time - truth.contact);
            within[i / 4] +=
                fabs(motion->velocity.value.x - real) <= (i < 4 ? 1 : 2) * motion->velocity.error;
        }
    }
    g_test_message("%.3f and %.3f", within[0] / (2 * RUNS), within[1] / (2 * RUNS));
    g_assert_cmpfloat_with_epsilon(within[0] / (2 * RUNS), 0.683, 0.06);
    g_assert_cmpfloat_with_epsilon(within[1] / (2 * RUNS), 0.954, 0.04);
}

static void test_a_wrong_mass_or_sensor_is_noticed(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int run = 0; run < 40; run++) {
        const Truth truth = draw_truth(random);
        g_auto(Trial) trial = record(&truth, random);
        for (size_t i = 0; i < trial.readings->count; i++) {
            trial.readings->position[1][0][i] *= -1;
        }
        g_assert_true(trial_find_collision(&trial));
        g_assert_true(trial_get_result(&trial).same_way);
        trial.flipped[1] = true;
        trial.mass[1].value *= 2;
        const TrialResult result = trial_get_result(&trial);
        g_assert_cmpint(result.agreement, ==, AGREEMENT_BEYOND);
        g_assert_cmpfloat_with_epsilon(result.mass_ratio * truth.mass[0] / truth.mass[1], 1, 0.2);
    }
}

static void test_pushes_and_end_stops_alone_are_no_collision(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int run = 0; run < 40; run++) {
        Truth truth = draw_truth(random);
        truth.velocity[AFTER][0] = truth.velocity[BEFORE][0];
        truth.velocity[AFTER][1] = truth.velocity[BEFORE][1] = 0;
        g_auto(Trial) trial = record(&truth, random);
        g_assert_false(trial_find_collision(&trial));
    }
}

static void test_a_dropped_ball_is_read_at_the_floor(void)
{
    enum { FRAMES = 70 };
    const double g = 9.8, e = 0.75, contact = 0.41, speed = g * contact;
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    g_auto(Trial) trial = trial_new("Ball");
    trial.wall = true;
    Readings *readings = trial.readings = readings_new(FRAMES);
    readings->time = g_new(double, FRAMES);
    double *height = readings->position[0][0] = g_new(double, FRAMES);
    for (int i = 0; i < FRAMES; i++) {
        const double t = (readings->time[i] = i / 70.0) - contact;
        height[i] = (t < 0 ? -speed : e * speed) * t - g * t * t / 2 + 0.001 * draw_normal(random);
    }
    g_assert_true(trial_find_collision(&trial));
    const TrialResult result = trial_get_result(&trial);
    g_assert_cmpfloat_with_epsilon(result.velocity[BEFORE][0].value.x, -speed, 0.05);
    g_assert_cmpfloat_with_epsilon(result.restitution.value, e, 0.01);
}

static void test_an_impulse_is_covered_too(void)
{
    enum { SAMPLES = 400 };
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    double within = 0;
    for (int run = 0; run < RUNS; run++) {
        const double peak = g_rand_double_range(random, 3, 30) * (run % 2 == 0 ? 1 : -1);
        const double length = g_rand_double_range(random, 0.02, 0.08), zero = draw_normal(random);
        g_auto(Trial) trial = trial_new("Force");
        trial.wall = true;
        Readings *readings = trial.readings = readings_new(SAMPLES);
        readings->time = g_new(double, SAMPLES);
        readings->force = g_new(double, SAMPLES);
        for (int i = 0; i < SAMPLES; i++) {
            const double share = ((readings->time[i] = i / 1000.0) - 0.15) / length;
            readings->force[i] = zero + 0.03 * draw_normal(random) +
                                 (share > 0 && share < 1 ? peak * pow(sin(G_PI * share), 2) : 0);
        }
        g_assert_true(trial_find_collision(&trial));
        const Pulse pulse = trial_get_result(&trial).pulse;
        g_assert_cmpfloat_with_epsilon(pulse.contact_time / length, 1, 0.25);
        within += fabs(pulse.impulse.value - peak * length / 2) <= pulse.impulse.error;
    }
    g_assert_cmpfloat_with_epsilon(within / RUNS, 0.683, 0.07);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/coverage", test_the_uncertainty_covers_the_truth);
    g_test_add_func("/fit/velocities", test_logged_velocities_are_covered_too);
    g_test_add_func("/fit/wrong-mass-or-sensor", test_a_wrong_mass_or_sensor_is_noticed);
    g_test_add_func("/fit/no-collision", test_pushes_and_end_stops_alone_are_no_collision);
    g_test_add_func("/fit/dropped-ball", test_a_dropped_ball_is_read_at_the_floor);
    g_test_add_func("/fit/impulse", test_an_impulse_is_covered_too);
    return g_test_run();
}
