/* What a timeline costs: to seek, to play, and to keep. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define SEEKS 300

static void extend_by(Timeline *timeline, uint64_t rounds)
{
    const uint64_t goal = timeline_get_frontier(timeline).rounds + rounds;
    while (timeline_get_frontier(timeline).rounds < goal) {
        timeline_extend(timeline, INFINITY, 10000);
    }
}

/* All that the window asks for, to show a time. Returns the seconds that it took. */
static double show(Timeline *timeline, double time)
{
    const double start = cpu_seconds();
    Mark marks[1000];
    const Moment moment = timeline_moment_at(timeline, time);
    const Snapshot snapshot = timeline_snapshot(timeline, moment);
    Entry *next = timeline_dup_next(timeline, moment, INFINITY, ENTRIES_OF_BALLS);
    Entry *previous = timeline_dup_previous(timeline, moment, ENTRIES_OF_BALLS);
    g_clear_pointer(&next, entry_free);
    g_clear_pointer(&previous, entry_free);
    if (snapshot.ball_count <= 50) {
        g_ptr_array_unref(timeline_dup_paths(timeline, time - 1, moment));
    }
    timeline_mark(timeline, timeline_get_frontier(timeline).time, marks, G_N_ELEMENTS(marks));
    return cpu_seconds() - start;
}

static double worst_seek(Timeline *timeline)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const double end = timeline_get_frontier(timeline).time;
    double worst = 0;
    for (int seek = 0; seek < SEEKS; seek++) {
        worst = fmax(worst, show(timeline, end * g_rand_double(random)));
    }
    return worst;
}

static bool measure_seeks(void)
{
    g_auto(World) world = gas_world(1000, 0.3, 1);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    const double start = cpu_seconds();
    extend_by(timeline, 1000000);
    const double run = cpu_seconds() - start;
    const double seek = worst_seek(timeline);
    puts("A million collisions of 1,000 balls");
    report("  the run, ms", 1e3 * run);
    report("  the slowest of 300 seeks, ms", 1e3 * seek);
    const bool met = report_at_least("  times cheaper than the run", run / seek, 50);

    double playing = 0;
    for (int frame = 0; frame < 600; frame++) {
        playing += show(timeline, 100 + frame / 60.0);
    }
    report("  a frame of playing it again, ms", 1e3 * playing / 600);
    return met;
}

static void measure_dense_frame(void)
{
    g_auto(World) world = pi_world(1e12);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    timeline_extend(timeline, 10, UINT64_MAX);
    double worst = 0;
    for (int frame = 0; frame < 600; frame++) {
        worst = fmax(worst, show(timeline, frame / 60.0));
    }
    report("Three million collisions in one frame: the slowest frame, ms", 1e3 * worst);
}

/* Long enough for the checkpoints to fill their room and be thinned twice. */
static void run_long(uint32_t ball_count)
{
    g_auto(World) world = gas_world(ball_count, 0.3, 1);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    extend_by(timeline, 8000000);
    show(timeline, timeline_get_frontier(timeline).time / 2);
}

int main(void)
{
    const double idle = peak_mebibytes();
    bool met = measure_seeks();
    measure_dense_frame();
    run_long(1000);
    met &= report_at_most("8 million collisions of 1,000 balls, MiB", peak_mebibytes() - idle, 256);
    run_long(100000);
    met &= report_at_most("The same of 100,000 balls, MiB", peak_mebibytes() - idle, 256);
    return !met;
}
