/* Long runs and hostile scenes, of which the unit tests take only a sample. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define HOSTILE_SCENES 10000
#define HOSTILE_SECONDS 3
#define FIRST_ROUNDS 10000
#define HOPELESS_ROUNDS 100000000

static bool run_long(uint32_t ball_count)
{
    g_auto(World) world = mixed_gas(ball_count, 1);
    const Audit audit =
        audit_run(&world, INFINITY, 10000000, (uint64_t)ball_count * ball_count / 16);
    printf("Ten million collisions of %u unequal balls\n", ball_count);
    const bool met = report_at_most("  energy drift", audit.energy_drift, 1e-12);
    return report_at_most("  deepest overlap or escape", audit.overlap, 1e-9) && met;
}

static bool count_pi(void)
{
    g_auto(World) world = pi_world(1e14);
    const uint64_t count = audit_run(&world, 40, UINT64_MAX, UINT64_MAX).contacts;
    printf("Mass ratio 100^7: %" G_GUINT64_FORMAT " collisions\n", count);
    return report_at_most("  error", fabs((double)count - 31415926), 0);
}

typedef struct {
    int scenes, jams, unfinished, nans;
    double energy_gain, overlap, slowest;
} Survey;

static void survey_add(Survey *survey, const World *world, uint64_t rounds)
{
    const double start = cpu_seconds();
    const Audit audit = audit_run(world, HOSTILE_SECONDS, rounds, 64);
    survey->slowest = fmax(survey->slowest, cpu_seconds() - start);
    survey->scenes++;
    survey->jams += audit.status == ENGINE_JAMMED;
    survey->unfinished += audit.status == ENGINE_COLLIDED;
    survey->nans += isnan(audit.energy_gain) != 0;
    survey->energy_gain = fmax(survey->energy_gain, audit.energy_gain);
    survey->overlap = fmax(survey->overlap, audit.overlap);
}

static bool report_survey(const Survey *survey)
{
    report("  jams", survey->jams);
    report("  the slowest, s", survey->slowest);
    bool met = report_at_most("  with a NaN", survey->nans, 0);
    met &= report_at_most("  energy gained", survey->energy_gain, 1e-12);
    return report_at_most("  deepest overlap or escape", survey->overlap, 1e-9) && met;
}

/* Balls that are all but elastic, at a mass ratio R, truly collide some π√R times whenever a light
 * one is pinned, and ever after it flies √R times as fast. Above 10⁴ such scenes are followed only
 * so far, and are not counted among the ten thousand. */
static bool run_hostile(void)
{
    Survey whole = {0};
    Survey begun = {0};
    for (uint32_t seed = 0; whole.scenes < HOSTILE_SCENES; seed++) {
        const uint32_t decades = seed % 13;
        g_auto(World) world = hostile_world(seed, decades);
        if (decades > 4 && world.restitution >= 0.99) {
            survey_add(&begun, &world, FIRST_ROUNDS);
        } else {
            survey_add(&whole, &world, HOPELESS_ROUNDS);
        }
    }
    puts("Ten thousand hostile scenes");
    bool met = report_at_most("  unfinished", whole.unfinished, 0);
    met &= report_survey(&whole);
    printf("%d more, nearly elastic at mass ratios over 1e4\n", begun.scenes);
    report("  stopped after 10,000 rounds", begun.unfinished);
    return report_survey(&begun) && met;
}

static bool run_hostile_with(World (*make)(uint32_t seed, double mass_decades), const char *title)
{
    Survey survey = {0};
    for (uint32_t seed = 0; seed < HOSTILE_SCENES / 4; seed++) {
        g_auto(World) world = make(seed, seed % 4);
        survey_add(&survey, &world, HOPELESS_ROUNDS);
    }
    puts(title);
    const bool met = report_at_most("  unfinished", survey.unfinished, 0);
    return report_survey(&survey) && met;
}

int main(void)
{
    bool met = run_long(8);
    met &= run_long(200);
    met &= count_pi();
    met &= run_hostile();
    met &= run_hostile_with(hostile_world_with_bodies, "2,500 in which balls stick and explode");
    met &= run_hostile_with(hostile_world_with_cushions, "2,500 with cushions");
    return !met;
}
