/* Long runs and hostile scenes, of which the unit tests take only a sample. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define HOSTILE_SCENES 10000
#define HOSTILE_SECONDS 3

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

static bool run_hostile(void)
{
    Audit worst = {0};
    double slowest = 0;
    int jams = 0;
    int nans = 0;
    for (uint32_t seed = 0; seed < HOSTILE_SCENES; seed++) {
        g_auto(World) world = hostile_world(seed, 12);
        const double start = cpu_seconds();
        const Audit audit = audit_run(&world, HOSTILE_SECONDS, UINT64_MAX, 64);
        slowest = fmax(slowest, cpu_seconds() - start);
        jams += audit.status == ENGINE_JAMMED;
        nans += isnan(audit.energy_gain) != 0;
        worst.energy_gain = fmax(worst.energy_gain, audit.energy_gain);
        worst.overlap = fmax(worst.overlap, audit.overlap);
    }
    puts("Ten thousand hostile scenes");
    report("  jams", jams);
    report("  the slowest, s", slowest);
    bool met = report_at_most("  with a NaN", nans, 0);
    met &= report_at_most("  energy gained", worst.energy_gain, 1e-12);
    return report_at_most("  deepest overlap or escape", worst.overlap, 1e-9) && met;
}

int main(void)
{
    bool met = run_long(8);
    met &= run_long(200);
    met &= count_pi();
    met &= run_hostile();
    return !met;
}
