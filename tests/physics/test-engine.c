/* The exact engine against answers in closed form. */
#include "physics/kit.h"

static const Vec2 REST = {0, 0};

/* Leaves the world as it is at that time. Returns the number of contacts. */
static uint64_t run(World *world, double until)
{
    g_autoptr(Engine) engine = engine_new(world, EXACT);
    uint64_t contacts = 0;
    EngineStatus status = ENGINE_COLLIDED;
    while ((status = engine_advance(engine, until)) == ENGINE_COLLIDED) {
        contacts += engine_get_collision(engine)->contact_count;
    }
    g_assert_cmpint(status, ==, ENGINE_REACHED);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        world->balls[i] = engine_get_ball(engine, i);
    }
    return contacts;
}

static World struck_row(uint32_t length, double restitution)
{
    World world = empty_world();
    world.table.width = length + 10;
    world.restitution = restitution;
    add_ball(&world, 1, 0.5, vec2(2, 5), vec2(1, 0));
    add_lattice(&world, length, 1, vec2(4, 5), false);
    return world;
}

static void test_oblique(void)
{
    g_auto(World) world = empty_world();
    add_ball(&world, 3, 0.3, vec2(1, 1.8), vec2(2.5, 0));
    add_ball(&world, 1, 0.2, vec2(3.2, 2.7), vec2(-0.5, -1));
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_COLLIDED);
    const Collision *collision = engine_get_collision(engine);
    g_assert_cmpfloat_with_epsilon(collision->time, 0.6, 1e-14);
    g_assert_cmpfloat_with_epsilon(collision->contacts->impulse, 4.5, 1e-14);
    assert_vec2(collision->contacts->normal, 0.8, 0.6, 1e-14);
    assert_vec2(collision->balls[0].after, 1.3, -0.9, 1e-14);
    assert_vec2(collision->balls[1].after, 3.1, 1.7, 1e-14);
}

static void test_graze_and_touch(void)
{
    const struct {
        Vec2 other, velocity;
        uint64_t contacts;
    } cases[] = {
        {{5, 6}, {1, 0}, 0}, {{5, 6 - 1e-10}, {1, 0}, 0}, {{5, 6 - 1e-8}, {1, 0}, 1},
        {{3, 5}, {0, 1}, 0}, {{3, 5}, {-0.1, 0}, 0},      {{3 - 1e-10, 5}, {1e-6, 1}, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(World) world = empty_world();
        add_ball(&world, 1, 0.5, vec2(2, 5), cases[i].velocity);
        add_ball(&world, 1, 0.5, cases[i].other, REST);
        g_assert_cmpuint(run(&world, 4), ==, cases[i].contacts);
    }
}

static void test_pair_restitution(void)
{
    g_auto(World) world = struck_row(2, 1);
    world.pairs = g_memdup2(&(PairRestitution){1, 2, 0.5, false}, sizeof(PairRestitution));
    world.pair_count = 1;
    g_assert_cmpuint(run(&world, 2), ==, 2);
    assert_vec2(world.balls[1].velocity, 0.25, 0, 1e-15);
    assert_vec2(world.balls[2].velocity, 0.75, 0, 1e-15);
}

/* Rounding must not leave the balls that stop creeping into each other. */
static void test_cradle_at_any_angle(void)
{
    for (int degrees = 0; degrees < 360; degrees += 7) {
        g_auto(World) world = struck_row(5, 1);
        const Vec2 along = vec2_polar(1, degrees);
        world.table.walls = false;
        for (uint32_t i = 0; i < world.ball_count; i++) {
            world.balls[i].position = vec2_scale(along, world.balls[i].position.x);
        }
        world.balls[0].velocity = along;
        g_assert_cmpuint(run(&world, INFINITY), ==, 5);
        assert_vec2(world.balls[4].velocity, 0, 0, 0);
        assert_vec2(world.balls[5].velocity, along.x, along.y, 1e-13);
    }
}

static void test_one_hits_two(void)
{
    g_auto(World) world = empty_world();
    add_ball(&world, 1, 0.5, vec2(2, 5), vec2(5, 0));
    add_lattice(&world, 1, 2, vec2(5, 4.5), false);
    g_assert_cmpuint(run(&world, 0.5), ==, 2);
    assert_vec2(world.balls[0].velocity, -1, 0, 1e-13);
    assert_vec2(world.balls[1].velocity, 3, -sqrt(3), 1e-13);
    assert_vec2(world.balls[2].velocity, 3, sqrt(3), 1e-13);
}

/* Row r of the rack has r + 1 balls, and each is the mirror image of another in its row. */
static void test_rack_breaks_evenly(void)
{
    g_auto(World) world = empty_world();
    world.table.walls = false;
    add_ball(&world, 1, 0.5, vec2(-3, 0), vec2(4, 0));
    for (uint32_t row = 0; row < 5; row++) {
        add_lattice(&world, 1, row + 1, vec2(row * sqrt(0.75), -0.5 * row), false);
    }
    run(&world, 1);
    double energy = 0;
    for (uint32_t i = 0; i < world.ball_count; i++) {
        energy += vec2_dot(world.balls[i].velocity, world.balls[i].velocity) / 2;
    }
    g_assert_cmpfloat_with_epsilon(energy, 8, 1e-12);
    assert_vec2(balls_as_one(world.balls, world.ball_count).velocity, 0.25, 0, 1e-14);
    for (uint32_t row = 0, first = 1; row < 5; row++, first += row) {
        for (uint32_t i = 0; i <= row; i++) {
            const Vec2 image = world.balls[first + row - i].velocity;
            assert_vec2(world.balls[first + i].velocity, image.x, -image.y, 1e-12);
        }
    }
    g_assert_cmpfloat(world.balls[15].velocity.y, >, 0.5);
}

static void test_corner_is_one_round(void)
{
    g_auto(World) world = empty_world();
    world.wall_restitution = 0.5;
    add_ball(&world, 2, 0.5, vec2(2.5, 1.5), vec2(-2, -1));
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_cmpint(engine_advance(engine, 2), ==, ENGINE_COLLIDED);
    const Collision *round = engine_get_collision(engine);
    g_assert_cmpuint(round->contact_count, ==, 2);
    g_assert_cmpfloat_with_epsilon(round->contacts[0].impulse, 6, 1e-14);
    g_assert_cmpfloat_with_epsilon(round->contacts[1].impulse, 3, 1e-14);
    assert_vec2(round->balls->after, 1, 0.5, 1e-14);
    g_assert_cmpint(engine_advance(engine, 2), ==, ENGINE_REACHED);
}

static void test_inelastic_rows_move_as_one(void)
{
    for (uint32_t length = 3; length <= 300; length *= 10) {
        g_auto(World) world = struck_row(length, 0);
        run(&world, 1.001);
        for (uint32_t i = 0; i <= length; i++) {
            assert_vec2(world.balls[i].velocity, 1.0 / (length + 1), 0, 1e-13);
            assert_vec2(world.balls[i].velocity, world.balls[0].velocity.x, 0, 0);
        }
    }
}

/* Round by round, this would take as many rounds as the ratio of the masses. */
static void test_pinned_ball_stops_any_mass(void)
{
    for (int decades = 1; decades <= 60; decades += decades < 12 ? 11 : 16) {
        g_auto(World) world = pi_world(pow(10, decades / 2.0));
        world.balls[0].mass = pow(10, -decades / 2.0);
        world.restitution = world.wall_restitution = 0.5;
        run(&world, 6);
        assert_vec2(world.balls[1].position, 1.5, 5, 1e-5);
        assert_vec2(world.balls[1].velocity, 0, 0, 0);
    }
}

/* What rounding leaves of the heavy ball's speed must not collapse again and again. */
static void test_collapse_leaves_rest(void)
{
    g_auto(World) world = empty_world();
    world.wall_restitution = 0;
    add_lattice(&world, 3, 1, vec2(0.5, 5), false);
    world.balls[1].mass = 1e12;
    world.balls[2].velocity = vec2(-1, 0);
    g_assert_cmpuint(run(&world, 1), <, 20000);
    assert_vec2(world.balls[1].velocity, 0, 0, 0);
    assert_vec2(world.balls[2].velocity, 1, 0, 1e-11);
}

/* Rows with and without gaps, which are driven into an elastic wall. */
static void test_collapse_leaves_no_crawl(void)
{
    for (uint32_t count = 3; count <= 8; count++) {
        for (int gaps = 0; gaps <= 1; gaps++) {
            g_auto(World) world = empty_world();
            world.restitution = 0;
            for (uint32_t i = 0; i < count; i++) {
                add_ball(&world, 1, 0.25, vec2(1 + i * (gaps ? 0.9 : 0.5), 2),
                         vec2(i == 0 ? 2 : 0, 0));
            }
            run(&world, 100);
            for (uint32_t i = 0; i < count; i++) {
                assert_vec2(world.balls[i].position, 10.25 - 0.5 * (count - i), 2, 1e-7);
                assert_vec2(world.balls[i].velocity, 0, 0, 0);
            }
        }
    }
}

/* It is no collapse, however much faster another ball is. */
static void test_slow_collision_keeps_its_law(void)
{
    g_auto(World) world = struck_row(1, 0.5);
    world.table.walls = false;
    add_ball(&world, 1, 0.5, vec2(2, 8), vec2(1e7, 0));
    run(&world, 2);
    assert_vec2(world.balls[1].velocity, 0.75, 0, 1e-15);
}

static void test_counts_pi(void)
{
    const uint64_t counts[] = {3, 31, 314, 3141, 31415, 314159};
    for (size_t power = 0; power < G_N_ELEMENTS(counts); power++) {
        g_auto(World) world = pi_world(pow(100, (double)power));
        g_assert_cmpuint(run(&world, 40), ==, counts[power]);
    }
}

static void test_jam_names_only_its_row(void)
{
    g_auto(World) world = empty_world();
    world.table = (Table){30, 30, .walls = true};
    add_lattice(&world, 30, 30, vec2(0.5, 0.5), false);
    world.balls[70].velocity = vec2(1, 0);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    for (int call = 0; call < 2; call++) {
        g_assert_cmpint(engine_advance(engine, 1), ==, ENGINE_JAMMED);
        const Collision *jam = engine_get_collision(engine);
        g_assert_cmpuint(jam->contact_count, ==, 31);
        g_assert_cmpuint(jam->ball_count, ==, 30);
        g_assert_cmpuint(jam->balls[0].ball, ==, 60);
    }
}

static void test_exact_channel_is_no_jam(void)
{
    g_auto(World) world = empty_world();
    world.table.height = 1;
    add_ball(&world, 1, 0.5, vec2(2, 0.5), vec2(1, 6e-17));
    add_ball(&world, 1, 0.5, vec2(5, 0.5), REST);
    g_assert_cmpuint(run(&world, 7), ==, 2);
    assert_vec2(world.balls[1].position, 9, 0.5, 1e-14);
}

static void test_searches_end(void)
{
    g_auto(World) world = empty_world();
    add_lattice(&world, 1, 2, vec2(2, 2), false);
    g_assert_cmpuint(run(&world, INFINITY), ==, 0);
    assert_vec2(world.balls[0].position, 2, 2, 0);

    world.balls[0].velocity = vec2(1, 0);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_GAVE_UP);
    g_assert_cmpfloat_with_epsilon(engine_get_time(engine), 7.5 + 9 * 999999, 1e-6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/engine/oblique", test_oblique);
    g_test_add_func("/engine/graze-and-touch", test_graze_and_touch);
    g_test_add_func("/engine/pair-restitution", test_pair_restitution);
    g_test_add_func("/engine/cradle-at-any-angle", test_cradle_at_any_angle);
    g_test_add_func("/engine/one-hits-two", test_one_hits_two);
    g_test_add_func("/engine/rack-breaks-evenly", test_rack_breaks_evenly);
    g_test_add_func("/engine/corner-is-one-round", test_corner_is_one_round);
    g_test_add_func("/engine/inelastic-rows-move-as-one", test_inelastic_rows_move_as_one);
    g_test_add_func("/engine/pinned-ball-stops-any-mass", test_pinned_ball_stops_any_mass);
    g_test_add_func("/engine/collapse-leaves-rest", test_collapse_leaves_rest);
    g_test_add_func("/engine/collapse-leaves-no-crawl", test_collapse_leaves_no_crawl);
    g_test_add_func("/engine/slow-collision-keeps-its-law", test_slow_collision_keeps_its_law);
    g_test_add_func("/engine/counts-pi", test_counts_pi);
    g_test_add_func("/engine/jam-names-only-its-row", test_jam_names_only_its_row);
    g_test_add_func("/engine/exact-channel-is-no-jam", test_exact_channel_is_no_jam);
    g_test_add_func("/engine/searches-end", test_searches_end);
    return g_test_run();
}
