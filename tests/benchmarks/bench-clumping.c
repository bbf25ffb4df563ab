/* A gas whose balls all stick, played until it is one body, and a row that sticks at once. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define BALLS 10000

static bool clump(double fraction, double idle)
{
    g_auto(World) world = gas_world(BALLS, fraction, 1);
    world.stick = true;
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    const double start = cpu_seconds();
    Snapshot last = {0};
    for (bool over = false; !over && last.bond_count < BALLS - 1;) {
        over = timeline_extend(timeline, INFINITY, 100000);
        last = timeline_snapshot(timeline, timeline_get_frontier(timeline));
    }
    printf("10,000 balls that stick, and cover %g of the table\n", fraction);
    report("  the run, s", cpu_seconds() - start);
    const bool joined = report_at_most("  bodies at the end", BALLS - last.bond_count, 1);

    double slowest = 0;
    for (int halvings = 1; halvings <= 20; halvings++) {
        const double before = cpu_seconds();
        timeline_snapshot(timeline, timeline_moment_at(timeline, ldexp(last.time, -halvings)));
        slowest = fmax(slowest, cpu_seconds() - before);
    }
    report("  the slowest of 20 seeks, ms", 1e3 * slowest);
    return report_at_most("  memory, MiB", peak_mebibytes() - idle, 256) && joined;
}

static double time_row(uint32_t count)
{
    g_auto(World) world = empty_world();
    world.table.walls = false;
    world.stick = true;
    add_lattice(&world, count, 1, vec2(0, 0), false);
    world.balls->velocity = vec2(1, 0);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    const double start = cpu_seconds();
    while (!timeline_extend(timeline, 1, 100000)) {
    }
    return cpu_seconds() - start;
}

static bool compare_rows(void)
{
    double few = INFINITY;
    double many = INFINITY;
    for (int trial = 0; trial < 5; trial++) {
        few = fmin(few, time_row(8000));
        many = fmin(many, time_row(64000));
    }
    report("A touching row of 8,000 that sticks, ms", 1e3 * few);
    return report_at_most("  a row 8 times as long, times as much", many / few, 16);
}

int main(void)
{
    const double idle = peak_mebibytes();
    const bool thin = clump(0.05, idle);
    const bool dense = clump(0.3, idle);
    return !(compare_rows() && thin && dense);
}
