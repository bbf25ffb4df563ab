/* What must hold for any scene, on seeded ones. */
#include "physics/kit.h"

static void assert_sound(const Audit *audit)
{
    g_assert_cmpfloat(audit->energy_gain, <=, 1e-12);
    g_assert_cmpfloat(audit->overlap, <=, 1e-9);
}

/* Each ball's change of momentum is the sum of the impulses on it, and none of them pulls. */
static void assert_impulses_add_up(const Collision *round)
{
    for (uint32_t i = 0; i < round->ball_count; i++) {
        const Participant *ball = &round->balls[i];
        Vec2 left = vec2_scale(vec2_sub(ball->after, ball->before), ball->mass);
        double scale = ball->mass * vec2_length(ball->before);
        for (uint32_t j = 0; j < round->contact_count; j++) {
            const Contact *contact = &round->contacts[j];
            const int sign = (contact->a == ball->ball) -
                             (contact->wall == WALL_NONE && contact->b == ball->ball);
            g_assert_cmpfloat(contact->impulse, >=, 0);
            left = vec2_along(left, contact->normal, sign * contact->impulse);
            scale += contact->impulse;
        }
        g_assert_cmpfloat(vec2_length(left), <=, 1e-11 * scale);
    }
}

static void test_momentum(void)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        g_auto(World) world = hostile_world(seed, 2);
        g_autoptr(Engine) engine = engine_new(&world, EXACT);
        for (int i = 0; i < 100 && engine_advance(engine, 3) == ENGINE_COLLIDED; i++) {
            assert_impulses_add_up(engine_get_collision(engine));
        }
    }
}

static void test_elastic_gas(void)
{
    g_auto(World) world = mixed_gas(100, 1);
    const Audit audit = audit_run(&world, INFINITY, 100000, 200);
    assert_sound(&audit);
    g_assert_cmpfloat(audit.energy_drift, <=, 1e-13);
}

/* Specks rattle in a lattice, so that nearly every round has several contacts. */
static void test_elastic_rounds(void)
{
    g_auto(World) world = hostile_world(11980, 7);
    const Audit audit = audit_run(&world, 3, 5000, 64);
    g_assert_cmpuint(audit.contacts, >, 2 * audit.rounds);
    g_assert_cmpfloat(audit.energy_drift, <=, 1e-13);
}

static void test_hostile_scenes(void)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        g_auto(World) world = hostile_world(seed, seed < 150 ? 12 : 60);
        const Audit audit = audit_run(&world, 3, 1000, 8);
        assert_sound(&audit);
    }
}

/* Specks pinned by boulders, in rows, lattices and crowds, where gradients alone cannot find the
 * limit or leave rounding that closes again. */
static void test_hard_collapses_end(void)
{
    const uint32_t seeds[] = {81, 205, 713, 2092, 2937, 3637};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_auto(World) world = hostile_world(seeds[i], i == 0 ? 12 : seeds[i] % 13);
        const Audit audit = audit_run(&world, 3, 500000, 64);
        g_assert_cmpint(audit.status, ==, ENGINE_REACHED);
        assert_sound(&audit);
    }
}

/* With no walls the last collision comes, and no pair is then left on course to meet. */
static void test_gas_disperses(void)
{
    g_auto(World) world = gas_world(1500, 0.1, 1);
    world.table.walls = false;
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    while (engine_advance(engine, INFINITY) == ENGINE_COLLIDED) {
    }
    for (uint32_t i = 0; i < world.ball_count; i++) {
        const Ball *a = &world.balls[i];
        world.balls[i] = engine_get_ball(engine, i);
        for (const Ball *b = world.balls; b < a; b++) {
            const Vec2 apart = vec2_sub(b->position, a->position);
            const Vec2 course = vec2_unit(vec2_sub(a->velocity, b->velocity));
            g_assert_true(vec2_dot(apart, course) <= 0 || fabs(vec2_cross(apart, course)) > 1);
        }
    }
}

/* A boulder among small balls, as they spread over a huge table and the grid is redrawn. */
static void test_no_contact_is_missed(void)
{
    g_auto(World) world = gas_world(600, 0.5, 1);
    add_ball(&world, 1e3, 500, vec2(world.table.width + 501, 501), vec2(-1, -1));
    world.table = (Table){1e5, 1e5, .walls = true};
    const Audit audit = audit_run(&world, 1e7, 20000, 200);
    g_assert_cmpuint(audit.rounds, >, 5000);
    assert_sound(&audit);
}

static Vec2 turned(Vec2 v, Vec2 unit)
{
    return vec2_along(vec2_scale(v, unit.x), vec2_perpendicular(v), unit.y);
}

static void test_turning_and_renumbering(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int variant = 0; variant < 100; variant++) {
        g_auto(World) world = empty_world();
        world.table.walls = false;
        world.restitution = g_rand_double_range(random, 0.7, 1);
        add_lattice(&world, 3, 3, vec2(0, 0), true);
        const uint32_t last = world.ball_count - 1;
        const Vec2 turn = vec2_polar(1, 360 * g_rand_double(random));
        g_auto(World) other = world_copy(&world);
        for (uint32_t i = 0; i <= last; i++) {
            Ball *ball = &world.balls[i];
            ball->mass = g_rand_double_range(random, 1, 5);
            ball->velocity = vec2_polar(1, 360 * g_rand_double(random));
            other.balls[last - i] = (Ball){ball->mass, ball->radius, turned(ball->position, turn),
                                           turned(ball->velocity, turn)};
        }
        g_autoptr(Engine) first = engine_new(&world, EXACT);
        g_autoptr(Engine) second = engine_new(&other, EXACT);
        while (engine_advance(first, 0) == ENGINE_COLLIDED) {
            g_assert_cmpint(engine_advance(second, 0), ==, ENGINE_COLLIDED);
        }
        for (uint32_t i = 0; i <= last; i++) {
            const Vec2 want = turned(engine_get_ball(first, i).velocity, turn);
            const Vec2 got = engine_get_ball(second, last - i).velocity;
            g_assert_cmpfloat(vec2_distance(got, want), <=, 1e-11);
        }
    }
}

static void test_gas_covers_its_fraction(void)
{
    for (uint32_t count = 1; count < 150; count++) {
        const double fraction = count % 2 ? GAS_MAX_FRACTION : 0.01;
        g_auto(World) world = gas_world(count, fraction, count);
        const double area = world.table.width * world.table.height;
        g_assert_cmpfloat_with_epsilon(count * M_PI / 4 / area, fraction, 1e-12);
        g_assert_cmpfloat_with_epsilon(world_top_speed(&world), 1, 1e-15);
        g_assert_cmpfloat(audit_run(&world, 0, 1, 1).overlap, ==, 0);
    }
}

static void test_centre_of_mass_frame(void)
{
    const Ball balls[] = {{3, 1, {0, 0}, {0.1, 0.7}}, {1, 1, {4, 0}, {-0.3, 0.7}}};
    const Ball whole = balls_as_one(balls, 2);
    g_assert_cmpfloat(whole.position.x, ==, 1);
    Participant ball = participant_of(1, &balls[1]);
    collision_boost(&(Collision){.balls = &ball, .ball_count = 1}, whole.velocity);
    g_assert_cmpfloat_with_epsilon(ball.before.x, -0.3, 1e-15);
    g_assert_cmpfloat(ball.before.y, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/laws/momentum", test_momentum);
    g_test_add_func("/laws/elastic-gas", test_elastic_gas);
    g_test_add_func("/laws/elastic-rounds", test_elastic_rounds);
    g_test_add_func("/laws/hostile-scenes", test_hostile_scenes);
    g_test_add_func("/laws/hard-collapses-end", test_hard_collapses_end);
    g_test_add_func("/laws/gas-disperses", test_gas_disperses);
    g_test_add_func("/laws/no-contact-is-missed", test_no_contact_is_missed);
    g_test_add_func("/laws/turning-and-renumbering", test_turning_and_renumbering);
    g_test_add_func("/laws/gas-covers-its-fraction", test_gas_covers_its_fraction);
    g_test_add_func("/laws/centre-of-mass-frame", test_centre_of_mass_frame);
    return g_test_run();
}
