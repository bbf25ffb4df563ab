/* How often the frame-stepped engines make balls stick in the classic scene. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define RUNS 1000

static void report_rate(const char *what, EngineKind kind, double speed_factor)
{
    int stuck = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        stuck += classic_sticks(kind, seed, speed_factor);
    }
    report(what, 100.0 * stuck / RUNS);
}

int main(void)
{
    puts("Per cent of one-minute runs in which a pair overlaps for a whole second");
    report_rate("  overlap", ENGINE_OVERLAP, 1);
    report_rate("  look-ahead", ENGINE_LOOK_AHEAD, 1);
    report_rate("  overlap, three times as fast", ENGINE_OVERLAP, 3);
    report_rate("  look-ahead, three times as fast", ENGINE_LOOK_AHEAD, 3);
    return 0;
}
