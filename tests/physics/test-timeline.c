#include "physics/kit.h"

static Timeline *computed(const World *world, double until)
{
    Timeline *timeline = timeline_new(world, EXACT);
    g_assert_true(timeline_extend(timeline, until, UINT64_MAX));
    return timeline;
}

/* Plays in uneven frames with seeks between, and then visits times out of order. Each must match,
 * bit for bit, an engine that went straight there. */
static void assert_repeats(const World *world, EngineOptions options, double until)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Timeline) timeline = timeline_new(world, options);
    for (int frame = 1; frame <= 20; frame++) {
        const double time = until * frame * frame / 400;
        while (!timeline_extend(timeline, time, 7)) {
        }
        timeline_snapshot(timeline, timeline_moment_at(timeline, time * g_rand_double(random)));
    }
    const double end = MIN(until, timeline_get_frontier(timeline).time);
    g_autoptr(Engine) engine = engine_new(world, options);
    uint64_t rounds = 0;
    for (int visit = 1; visit < 7; visit++) {
        const double time = end * visit / 7.001;
        while (engine_advance(engine, time) == ENGINE_COLLIDED) {
            rounds++;
        }
        timeline_snapshot(timeline, timeline_moment_at(timeline, end * g_rand_double(random)));
        const Moment moment = timeline_moment_at(timeline, time);
        g_assert_cmpuint(moment.rounds, ==, rounds);
        const Snapshot snapshot = timeline_snapshot(timeline, moment);
        for (uint32_t i = 0; i < world->ball_count; i++) {
            const Ball ball = engine_get_ball(engine, i);
            g_assert_cmpmem(&snapshot.balls[i], sizeof ball, &ball, sizeof ball);
        }
        uint32_t count = 0;
        const Bond *bonds = engine_get_bonds(engine, &count);
        g_assert_cmpmem(snapshot.bonds, snapshot.bond_count * sizeof(Bond), bonds,
                        count * sizeof(Bond));
    }
}

static void test_gas_repeats(void)
{
    g_auto(World) world = mixed_gas(100, 1);
    for (EngineKind kind = ENGINE_EXACT; kind <= ENGINE_LOOK_AHEAD; kind++) {
        assert_repeats(&world, (EngineOptions){kind, DEFAULT_FPS}, kind == ENGINE_EXACT ? 200 : 20);
    }
}

static void test_hostile_scenes_repeat(void)
{
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_auto(World) world = hostile_world(seed, 1);
        assert_repeats(&world, EXACT, 3);
    }
}

static void test_bodies_repeat(void)
{
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_auto(World) world = hostile_world_with_bodies(seed, 1);
        assert_repeats(&world, EXACT, 3);
    }
    g_auto(World) gas = mixed_gas(300, 1);
    gas.stick = true;
    assert_repeats(&gas, EXACT, 10);
}

static void test_walks_both_ways(void)
{
    g_auto(World) world = classic_world(1);
    g_autoptr(Timeline) timeline = computed(&world, 2000);
    Moment moment = {0};
    uint64_t number = 0;
    for (Entry *entry = NULL;
         (entry = timeline_dup_next(timeline, moment, 2000, ENTRIES_OF_BALLS)) != NULL;) {
        g_assert_cmpuint(entry->number, ==, ++number);
        moment = entry->after;
        entry_free(entry);
    }
    g_assert_cmpuint(number, ==, timeline_snapshot(timeline, moment).ball_contacts);
    g_assert_cmpuint(number, >, 4096);
    for (; number > 0; number--) {
        g_autoptr(Entry) entry = timeline_dup_previous(timeline, moment, ENTRIES_OF_BALLS);
        g_assert_cmpuint(entry->number, ==, number);
        moment = entry->before;
    }
    g_assert_null(timeline_dup_previous(timeline, moment, ENTRIES_OF_BALLS));
}

static void test_collapse_is_one_entry(void)
{
    g_auto(World) world = empty_world();
    world.restitution = 0;
    add_ball(&world, 1, 0.5, vec2(2, 5), vec2(1, 0));
    add_lattice(&world, 3, 1, vec2(4, 5), false);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    while (!timeline_extend(timeline, 1, 1)) {
    }
    Moment moment = {0};
    for (int shown = 0; shown < 3; shown++) {
        g_autoptr(Entry) entry = timeline_dup_next(timeline, moment, 1, ENTRIES_ALL);
        g_assert_false(entry->collision->settling);
        moment = entry->after;
    }
    g_autoptr(Entry) collapse = timeline_dup_next(timeline, moment, 1, ENTRIES_OF_BALLS);
    g_assert_true(collapse->collision->settling);
    g_assert_cmpuint(collapse->number, ==, 4);
    g_assert_cmpuint(collapse->last_number, ==, 3 + collapse->rounds);
    g_assert_cmpuint(collapse->rounds, >, 20);
    g_assert_cmpuint(collapse->collision->contact_count, ==, 3);
    g_assert_cmpfloat(collapse->collision->contacts[0].restitution, ==, 0);
    g_assert_cmpfloat_with_epsilon(collapse->collision->contacts[0].impulse, 0.125, 1e-14);
    g_assert_cmpfloat_with_epsilon(collapse->collision->balls[0].after.x, 0.25, 1e-14);
    g_assert_null(timeline_dup_next(timeline, collapse->after, 2, ENTRIES_ALL));
    g_autoptr(Entry) again = timeline_dup_previous(timeline, collapse->after, ENTRIES_ALL);
    g_assert_cmpuint(again->before.rounds, ==, 3);
}

static void test_jam_ends_the_run(void)
{
    g_auto(World) world = empty_world();
    world.table.width = 2;
    add_lattice(&world, 2, 1, vec2(0.5, 5), false);
    add_ball(&world, 1, 0.5, vec2(1, 7), vec2(0, -1));
    world.balls[0].velocity = vec2(1, 0);
    g_autoptr(Timeline) timeline = computed(&world, 10);
    g_assert_cmpuint(timeline_get_jam(timeline)->ball_count, ==, 2);
    const Snapshot snapshot = timeline_snapshot(timeline, timeline_moment_at(timeline, 5));
    g_assert_cmpfloat(snapshot.time, ==, 0);
    g_assert_cmpfloat(snapshot.balls[0].velocity.x, ==, 1);
}

static void test_marks_and_paths(void)
{
    g_auto(World) world = pi_world(1);
    g_autoptr(Timeline) timeline = computed(&world, 8);
    const Mark want[] = {MARK_NONE, MARK_NONE, MARK_BALLS, MARK_WALL, MARK_NONE, MARK_BALLS};
    Mark marks[G_N_ELEMENTS(want)];
    timeline_mark(timeline, 5.9, marks, G_N_ELEMENTS(marks));
    g_assert_cmpmem(marks, sizeof marks, want, sizeof want);

    g_autoptr(GPtrArray) paths = timeline_dup_paths(timeline, 3, timeline_moment_at(timeline, 4));
    const Waypoint corners[] = {{3, {1, 5}}, {3.5, {0.5, 5}}, {4, {1, 5}}};
    const GArray *path = g_ptr_array_index(paths, 0);
    g_assert_cmpmem(path->data, path->len * sizeof(Waypoint), corners, sizeof corners);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/timeline/gas-repeats", test_gas_repeats);
    g_test_add_func("/timeline/hostile-scenes-repeat", test_hostile_scenes_repeat);
    g_test_add_func("/timeline/bodies-repeat", test_bodies_repeat);
    g_test_add_func("/timeline/walks-both-ways", test_walks_both_ways);
    g_test_add_func("/timeline/collapse-is-one-entry", test_collapse_is_one_entry);
    g_test_add_func("/timeline/jam-ends-the-run", test_jam_ends_the_run);
    g_test_add_func("/timeline/marks-and-paths", test_marks_and_paths);
    return g_test_run();
}
