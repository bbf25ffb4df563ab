/* Cushions: single hits against their closed forms, and what must hold for any scene. */
#include "physics/kit.h"

static World with_ball(double radius, Vec2 position, Vec2 velocity)
{
    World world = empty_world();
    world.table.walls = false;
    add_ball(&world, 1, radius, position, velocity);
    return world;
}

/* Plays to the end, and returns the first ball's velocity. */
static Vec2 play(const World *world, uint32_t rounds, uint32_t contacts)
{
    g_autoptr(Engine) engine = engine_new(world, EXACT);
    for (; rounds > 0; rounds--) {
        g_assert_cmpint(engine_advance(engine, INFINITY), ==, ENGINE_COLLIDED);
        contacts -= engine_get_collision(engine)->contact_count;
    }
    g_assert_cmpint(engine_advance(engine, INFINITY), ==, ENGINE_REACHED);
    g_assert_cmpuint(contacts, ==, 0);
    return engine_get_ball(engine, 0).velocity;
}

/* tan β = e tan α, at any slant, from either side, and with no second hit when e is 0. */
static void test_angles(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        const double slant = 360 * g_rand_double(random);
        const double alpha = g_rand_double_range(random, 1, 179) * (i % 2 ? 1 : -1);
        const double e = i % 3 ? g_rand_double(random) : 0;
        const Vec2 velocity = vec2_polar(3, slant + alpha);
        g_auto(World) world = with_ball(0.01, vec2_scale(velocity, -1), velocity);
        add_cushion(&world, vec2_polar(-2, slant), vec2_polar(2, slant), e);
        const Vec2 local = vec2_polar(3, alpha);
        const Vec2 want =
            vec2_add(vec2_polar(local.x, slant), vec2_polar(-e * local.y, slant + 90));
        assert_vec2(play(&world, 1, 1), want.x, want.y, 1e-13);
    }
}

static void test_ends(void)
{
    g_auto(World) world = with_ball(0.25, vec2(1, 2.15), vec2(2, 0));
    add_cushion(&world, vec2(3, 2), vec2(3, 0.5), 1);
    assert_vec2(play(&world, 1, 1), -0.56, 1.92, 1e-14);
    world.balls->position.y = 2.25; /* a graze */
    assert_vec2(play(&world, 0, 0), 2, 0, 0);
    *world.balls = (Ball){1, 0.25, {3, 5}, {0, -1}}; /* along its line */
    assert_vec2(play(&world, 1, 1), 0, 1, 0);
}

/* Both are hit at once, with the lesser restitution; and a ball slides over it unhindered. */
static void test_seam(void)
{
    g_auto(World) world = with_ball(0.5, vec2(-1.3, 1.4), vec2(1, -1));
    add_cushion(&world, vec2(-4, -3), vec2(0, 0), 1);
    add_cushion(&world, vec2(0, 0), vec2(4, 3), 0.5);
    assert_vec2(play(&world, 1, 2), 1 - 1.5 * 1.4 * 0.6, -1 + 1.5 * 1.4 * 0.8, 1e-13);
    *world.balls = (Ball){1, 0.5, {-2.3, -1.1}, {4, 3}};
    assert_vec2(play(&world, 0, 0), 4, 3, 0);
}

/* The next cushion's end is only grazed, and yet its face must hold the ball. */
static void test_slight_bend(void)
{
    for (int power = 3; power < 12; power++) {
        const double slope = pow(10, -power);
        g_auto(World) world = with_ball(0.5, vec2(-2, 0.5), vec2(1, 0));
        add_cushion(&world, vec2(-4, 0), vec2(0, 0), 0);
        add_cushion(&world, vec2(0, 0), vec2(1e4, 1e4 * slope), 0);
        const Audit audit = audit_run(&world, 9e3, 100, 1);
        g_assert_cmpint(audit.status, ==, ENGINE_REACHED);
        g_assert_cmpfloat(audit.overlap, <=, 1e-9);
    }
}

static void test_body_makes_one_contact(void)
{
    g_auto(World) world = with_ball(0.5, vec2(0, 3), vec2(0, -1));
    add_ball(&world, 1, 0.5, vec2(0.8, 3.6), vec2(0, -1));
    world.bonds = g_memdup2(&(Bond){0, 1}, sizeof(Bond));
    world.bond_count = 1;
    add_cushion(&world, vec2(-4, -3), vec2(4, 3), 1);
    assert_vec2(play(&world, 1, 1), -0.96, 0.28, 1e-14);
}

/* In a slanted channel of its own width, a ball can roll along but not be pushed across. */
static void test_channel(void)
{
    g_auto(World) world = with_ball(0.5, vec2(0, 0), vec2(4, 3));
    add_cushion(&world, vec2(-4.3, -2.6), vec2(3.7, 3.4), 1);
    add_cushion(&world, vec2(-3.7, -3.4), vec2(4.3, 2.6), 1);
    assert_vec2(play(&world, 0, 0), 4, 3, 0);
    world.balls->velocity = vec2(1, 0);
    g_assert_cmpint(audit_run(&world, 1, 100, 1).status, ==, ENGINE_JAMMED);
}

static void test_energy_does_not_drift(void)
{
    g_auto(World) world = with_ball(0.1, vec2(0.1, 0.2), vec2(0.7, 0.3));
    add_polygon(&world, vec2(0, 0), 2, 7, 10, 1);
    const Audit audit = audit_run(&world, INFINITY, 100000, 1000);
    g_assert_cmpuint(audit.rounds, ==, 100000);
    g_assert_cmpfloat(audit.energy_drift, <=, 2e-13);
}

/* Nothing leaks through the corners of a pen, even if aimed at one. */
static void test_no_escape(void)
{
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_auto(World) world = gas_world(1 + seed % 20, 0.3, seed);
        const Vec2 centre = vec2(world.table.width / 2, world.table.height / 2);
        const double size = 2.1 * vec2_length(centre);
        world.table.walls = false;
        add_polygon(&world, centre, size, 3 + seed % 7, seed, 0.5 * (seed % 3));
        world.balls->velocity = vec2_sub(world.table.cushions->from, world.balls->position);
        g_autoptr(Engine) engine = engine_new(&world, EXACT);
        for (int i = 0; i < 500 && engine_advance(engine, 1e3) == ENGINE_COLLIDED; i++) {
        }
        for (uint32_t i = 0; i < world.ball_count; i++) {
            g_assert_cmpfloat(vec2_distance(engine_get_ball(engine, i).position, centre), <, size);
        }
    }
}

static void test_hostile_scenes(void)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        g_auto(World) world = hostile_world_with_cushions(seed, 6);
        const Audit audit = audit_run(&world, 3, 1000, 4);
        g_assert_cmpfloat(audit.energy_gain, <=, 1e-12);
        g_assert_cmpfloat(audit.overlap, <=, 1e-9);
    }
}

/* A seek draws a new grid, and so a new index of the cushions. */
static void test_seeks_repeat(void)
{
    g_auto(World) world = gas_world(150, 0.2, 1);
    scatter_cushions(&world, 30, 6, 1);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_true(timeline_extend(timeline, 80, 1000000));
    for (int time = 10; time <= 70; time += 20) {
        timeline_snapshot(timeline, timeline_moment_at(timeline, time + 9));
        const Snapshot snapshot = timeline_snapshot(timeline, timeline_moment_at(timeline, time));
        while (engine_advance(engine, time) == ENGINE_COLLIDED) {
        }
        for (uint32_t i = 0; i < world.ball_count; i++) {
            const Ball ball = engine_get_ball(engine, i);
            assert_vec2(snapshot.balls[i].position, ball.position.x, ball.position.y, 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cushions/angles", test_angles);
    g_test_add_func("/cushions/ends", test_ends);
    g_test_add_func("/cushions/seam", test_seam);
    g_test_add_func("/cushions/slight-bend", test_slight_bend);
    g_test_add_func("/cushions/body-makes-one-contact", test_body_makes_one_contact);
    g_test_add_func("/cushions/channel", test_channel);
    g_test_add_func("/cushions/energy-does-not-drift", test_energy_does_not_drift);
    g_test_add_func("/cushions/no-escape", test_no_escape);
    g_test_add_func("/cushions/hostile-scenes", test_hostile_scenes);
    g_test_add_func("/cushions/seeks-repeat", test_seeks_repeat);
    return g_test_run();
}
