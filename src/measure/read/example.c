#include "measure/read/example.h"

#include "measure/fit/find.h"

#include <glib/gi18n.h>

enum { FRAMES = 121, RATE = 50, SEED = 1 };

#define CONTACT 1.21 /* s */
#define SLOWING 0.04 /* m/s² */
#define NOISE 0.0004 /* m */
#define APART 0.12   /* the centres at the contact, in m */

static const struct {
    const char *name;
    double mass[2];
    Vec2 before[2], after[2];
} RUNS[] = {
    {N_("Magnets"), {0.512, 0.255}, {{0.48, 0}, {0, 0}}, {{0.169, 0}, {0.625, 0}}},
    {N_("Hook and loop"), {0.512, 0.512}, {{0.61, 0}, {0, 0}}, {{0.305, 0}, {0.305, 0}}},
    {N_("Head on"), {0.255, 0.512}, {{0.55, 0}, {-0.2, 0}}, {{-0.376, 0}, {0.261, 0}}},
    {N_("Pucks"), {0.3, 0.45}, {{0.6, 0}, {0, 0}}, {{0.155, -0.268}, {0.297, 0.179}}},
};

/* Twelve even draws, less six, are close to a normal one. */
static double draw_noise(GRand *random)
{
    double sum = -6;
    for (int i = 0; i < 12; i++) {
        sum += g_rand_double(random);
    }
    return NOISE * sum;
}

static Readings *simulate(size_t run, GRand *random)
{
    Readings *readings = readings_new(FRAMES);
    const Vec2 normal = vec2_unit(vec2_sub(RUNS[run].after[1], RUNS[run].before[1]));
    const int axes = normal.y != 0 ? 2 : 1;
    readings->time = g_new(double, FRAMES);
    for (int column = 0; column < 2 * axes; column++) {
        const int body = column / axes, axis = column % axes;
        double *values = readings->position[body][axis] = g_new(double, FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            readings->time[frame] = (double)frame / RATE;
            const double t = readings->time[frame] - CONTACT;
            const Vec2 velocity = t < 0 ? RUNS[run].before[body] : RUNS[run].after[body];
            Vec2 place = vec2_along(vec2(0.9, 0.6), normal, body * APART);
            place = vec2_along(place, velocity, t);
            place = vec2_along(place, vec2_unit(velocity), -SLOWING * t * t / 2);
            values[frame] =
                round(1e4 * ((axis == 0 ? place.x : place.y) + draw_noise(random))) / 1e4;
        }
    }
    return readings;
}

Measurements *measurements_new_example(void)
{
    Measurements *measurements = measurements_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    measurements->title = g_strdup(_("A simulated practical"));
    for (size_t run = 0; run < G_N_ELEMENTS(RUNS); run++) {
        /* Translators: the name of an example trial, which nobody really measured. */
        g_autofree char *name = g_strdup_printf(_("%s (simulated)"), _(RUNS[run].name));
        g_auto(Trial) trial = trial_new(name);
        trial.mass[0] = (Estimate){.value = RUNS[run].mass[0]};
        trial.mass[1] = (Estimate){.value = RUNS[run].mass[1]};
        trial.readings = simulate(run, random);
        trial_find_collision(&trial);
        measurements_add(measurements, &trial, NULL);
    }
    return measurements;
}
