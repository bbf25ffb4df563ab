/* Balls that stick and explode: answers in closed form, and what must hold for any scene. */
#include "physics/kit.h"
#include "physics/sets.h"

static const Vec2 REST = {0, 0};

static void add_explosion(World *world, uint32_t a, uint32_t b, double time, double energy)
{
    world->explosions = g_renew(Explosion, world->explosions, world->explosion_count + 1);
    world->explosions[world->explosion_count++] = (Explosion){a, b, time, energy};
}

static void add_bond(World *world, uint32_t a, uint32_t b)
{
    world->bonds = g_renew(Bond, world->bonds, world->bond_count + 1);
    world->bonds[world->bond_count++] = (Bond){a, b};
}

static const Collision *next_round(Engine *engine, Law law, uint32_t contacts)
{
    g_assert_cmpint(engine_advance(engine, 100), ==, ENGINE_COLLIDED);
    const Collision *round = engine_get_collision(engine);
    g_assert_cmpint(round->contacts->law, ==, law);
    g_assert_cmpuint(round->contact_count, ==, contacts);
    return round;
}

static uint32_t count_bonds(const Engine *engine)
{
    uint32_t count = 0;
    engine_get_bonds(engine, &count);
    return count;
}

static void test_stuck_pair_bounces_whole(void)
{
    g_auto(World) world = empty_world();
    world.stick = true;
    add_ball(&world, 1500, 0.5, vec2(2, 5), vec2(2.5, 0));
    add_ball(&world, 2500, 0.5, vec2(5.3, 2.2), vec2(0, 2));
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    const Collision *round = next_round(engine, LAW_STICK, 1);
    assert_vec2(round->balls[0].after, 0.9375, 1.25, 0);
    g_assert_cmpfloat_with_epsilon(round->contacts->impulse, 937.5 * hypot(2.5, 2), 1e-9);

    round = next_round(engine, LAW_BOUNCE, 1);
    g_assert_cmpfloat(round->balls->mass, ==, 4000);
    g_assert_cmpuint(collision_count_members(round, round->balls->ball), ==, 2);
    g_assert_true(collision_find(round, round->riders->ball) == round->balls);
    assert_vec2(engine_get_ball(engine, 1).velocity, 0.9375, -1.25, 0);
}

/* A hit on one member acts on the whole mass, and the explosion then keeps its time. */
static void test_hit_before_the_explosion(void)
{
    g_auto(World) world = empty_world();
    add_lattice(&world, 2, 1, vec2(4, 5), false);
    add_ball(&world, 2, 0.5, vec2(2, 5), vec2(1, 0));
    add_explosion(&world, 0, 1, 2, 0.25);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    assert_vec2(next_round(engine, LAW_BOUNCE, 1)->balls[0].after, 1, 0, 1e-15);
    const Collision *round = next_round(engine, LAW_EXPLODE, 1);
    g_assert_cmpfloat(round->time, ==, 2);
    g_assert_cmpfloat_with_epsilon(round->contacts->impulse, 0.5, 1e-15);
    assert_vec2(round->balls[0].after, 0.5, 0, 1e-15);
    assert_vec2(round->balls[1].after, 1.5, 0, 1e-15);
    g_assert_cmpuint(count_bonds(engine), ==, 0);
}

/* The light ball comes off the wall faster than the heavy one leaves, and catches it at once. */
static void test_explosion_at_a_wall_at_time_0(void)
{
    g_auto(World) world = empty_world();
    world.stick = true;
    add_lattice(&world, 2, 1, vec2(0.5, 5), false);
    world.balls[1].mass = 3;
    add_explosion(&world, 0, 1, 0, 6);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    assert_vec2(next_round(engine, LAW_EXPLODE, 1)->balls[0].after, -3, 0, 1e-15);
    next_round(engine, LAW_BOUNCE, 1);
    const Collision *round = next_round(engine, LAW_STICK, 1);
    g_assert_cmpfloat(round->time, ==, 0);
    assert_vec2(round->balls[0].after, 1.5, 0, 1e-15);
}

static void test_explosions_in_a_larger_body(void)
{
    g_auto(World) world = empty_world();
    world.table.walls = false;
    add_lattice(&world, 4, 1, vec2(3, 5), false);
    add_bond(&world, 0, 1);
    add_explosion(&world, 2, 3, 2, 1);
    add_explosion(&world, 1, 2, 1, 2);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_cmpuint(next_round(engine, LAW_EXPLODE, 1)->rider_count, ==, 2);
    next_round(engine, LAW_EXPLODE, 1);
    const double speeds[] = {-1, -1, 0, 2};
    for (uint32_t i = 0; i < world.ball_count; i++) {
        assert_vec2(engine_get_ball(engine, i).velocity, speeds[i], 0, 1e-15);
    }
}

static void test_ring_sticks_at_once(void)
{
    g_auto(World) world = empty_world();
    world.stick = true;
    add_lattice(&world, 2, 2, vec2(4, 4), false);
    for (uint32_t i = 0; i < world.ball_count; i++) {
        world.balls[i].velocity = vec2_sub(vec2(4.5, 4.5), world.balls[i].position);
    }
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    next_round(engine, LAW_STICK, 4);
    g_assert_cmpuint(count_bonds(engine), ==, 3);
    g_assert_cmpint(engine_advance(engine, INFINITY), ==, ENGINE_REACHED);
    assert_vec2(engine_get_ball(engine, 3).velocity, 0, 0, 0);
}

static void test_sticking_comes_before_bouncing(void)
{
    g_auto(World) world = empty_world();
    add_lattice(&world, 3, 1, vec2(4, 5), false);
    world.balls[0].velocity = vec2(2, 0);
    world.balls[2].velocity = vec2(-2, 0);
    world.pairs = g_memdup2(&(PairRestitution){1, 2, 0, true}, sizeof(PairRestitution));
    world.pair_count = 1;
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    next_round(engine, LAW_STICK, 1);
    assert_vec2(next_round(engine, LAW_BOUNCE, 1)->balls[0].after, -2, 0, 1e-15);
    assert_vec2(engine_get_ball(engine, 2).velocity, 1, 0, 1e-15);
}

static void test_body_meets_a_wall_once(void)
{
    g_auto(World) world = empty_world();
    add_lattice(&world, 1, 2, vec2(2, 4), false);
    world.balls[0].velocity = world.balls[1].velocity = vec2(-1, 0);
    add_bond(&world, 0, 1);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    g_assert_cmpfloat(next_round(engine, LAW_BOUNCE, 1)->contacts->impulse, ==, 4);
}

static void test_bodies_jam(void)
{
    g_auto(World) row = empty_world();
    row.stick = true;
    row.table.width = 2;
    add_lattice(&row, 2, 1, vec2(0.5, 5), false);
    row.balls[0].velocity = vec2(1, 0);
    g_assert_cmpint(audit_run(&row, 1, 100, 1).status, ==, ENGINE_JAMMED);
    row.balls[1].velocity = vec2(-1, 0);
    g_assert_cmpint(audit_run(&row, 1, 100, 1).status, ==, ENGINE_REACHED);

    /* Ball 2 is held between the two arms of a U, and pushed at one of them. */
    g_auto(World) cage = empty_world();
    add_lattice(&cage, 3, 2, vec2(4, 4), false);
    const Bond arms[] = {{0, 3}, {3, 4}, {4, 5}, {2, 5}};
    cage.bonds = g_memdup2(arms, sizeof arms);
    cage.bond_count = G_N_ELEMENTS(arms);
    cage.balls[1].velocity = vec2(1, 0);
    g_assert_cmpint(audit_run(&cage, 1, 100, 1).status, ==, ENGINE_JAMMED);
}

/* The pinned body touches the wall with one member, and the heavy ball with the other. */
static void test_collapse_of_a_body_is_one_entry(void)
{
    g_auto(World) world = pi_world(100);
    world.restitution = 0.5;
    add_ball(&world, 1, 0.5, vec2(1, 5), REST);
    add_bond(&world, 0, 2);
    g_autoptr(Timeline) timeline = timeline_new(&world, EXACT);
    g_assert_true(timeline_extend(timeline, 1e9, UINT64_MAX));
    g_autoptr(Entry) entry =
        timeline_dup_previous(timeline, timeline_get_frontier(timeline), ENTRIES_ALL);
    g_assert_cmpuint(entry->rounds, >, 20);
    g_assert_cmpuint(entry->collision->ball_count, ==, 2);
    g_assert_cmpuint(entry->collision->rider_count, ==, 1);
    for (uint32_t i = 0; i < world.ball_count; i++) {
        assert_vec2(collision_find(entry->collision, i)->after, 0, 0, 0);
    }
    g_autoptr(GPtrArray) paths = timeline_dup_paths(timeline, 0, entry->before);
    g_assert_cmpuint(((GArray *)paths->pdata[2])->len, ==, ((GArray *)paths->pdata[0])->len);
}

typedef struct {
    Vec2 momentum;
    double energy;
    double size; /* of the momenta, before any cancel */
} Totals;

static Totals totals_of(const Engine *engine, uint32_t count)
{
    Totals totals = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Ball ball = engine_get_ball(engine, i);
        totals.momentum = vec2_along(totals.momentum, ball.velocity, ball.mass);
        totals.energy += ball.mass * vec2_dot(ball.velocity, ball.velocity) / 2;
        totals.size += ball.mass * vec2_length(ball.velocity);
    }
    return totals;
}

/* Against the balls themselves, so that a wrong mass of a body, or a rider left behind, shows. */
static void assert_laws_hold(const Collision *round, Totals before, Totals after)
{
    const Contact *contact = round->contacts;
    if (!collision_has_wall(round)) {
        g_assert_cmpfloat(vec2_distance(before.momentum, after.momentum), <=,
                          1e-11 * (before.size + after.size));
    }
    const double room = 1e-11 * (before.energy + after.energy);
    const double gain = after.energy - before.energy;
    if (contact->law == LAW_EXPLODE) {
        g_assert_cmpfloat(fabs(gain - contact->energy), <=, room);
    } else if (contact->law == LAW_STICK && round->contact_count == 1) {
        const Participant *a = &round->balls[0];
        const Participant *b = &round->balls[1];
        const double speed = vec2_distance(a->before, b->before);
        const double loss = a->mass * b->mass / (a->mass + b->mass) * speed * speed / 2;
        g_assert_cmpfloat(fabs(gain + loss), <=, room);
    } else {
        g_assert_cmpfloat(gain, <=, room);
    }
}

static void assert_rigid(const Engine *engine, uint32_t ball_count)
{
    uint32_t count = 0;
    const Bond *bonds = engine_get_bonds(engine, &count);
    g_autofree uint32_t *bodies = sets_new(ball_count);
    for (uint32_t i = 0; i < count; i++) {
        const Ball a = engine_get_ball(engine, bonds[i].a);
        const Ball b = engine_get_ball(engine, bonds[i].b);
        assert_vec2(a.velocity, b.velocity.x, b.velocity.y, 0);
        const double share = vec2_distance(a.position, b.position) / (a.radius + b.radius);
        g_assert_cmpfloat_with_epsilon(share, 1, 1.01 * TOUCH_TOLERANCE);
        g_assert_true(sets_join(bodies, bonds[i].a, bonds[i].b));
    }
}

static void test_laws_hold(void)
{
    uint64_t seen[LAW_EXPLODE + 1] = {0};
    for (uint32_t seed = 0; seed < 300; seed++) {
        g_auto(World) world = hostile_world_with_bodies(seed, 2);
        g_autoptr(Engine) engine = engine_new(&world, EXACT);
        Totals before = totals_of(engine, world.ball_count);
        for (int i = 0; i < 150 && engine_advance(engine, 5) == ENGINE_COLLIDED; i++) {
            const Totals after = totals_of(engine, world.ball_count);
            assert_laws_hold(engine_get_collision(engine), before, after);
            assert_rigid(engine, world.ball_count);
            seen[engine_get_collision(engine)->contacts->law]++;
            before = after;
        }
    }
    g_assert_cmpuint(MIN(seen[LAW_STICK], seen[LAW_EXPLODE]), >, 100);
}

static void test_hostile_scenes_end(void)
{
    for (uint32_t seed = 0; seed < 150; seed++) {
        g_auto(World) world = hostile_world_with_bodies(seed, seed < 100 ? 2 : 60);
        const Audit audit = audit_run(&world, 3, seed < 100 ? 200000 : 1000, 16);
        g_assert_true(seed >= 100 || audit.status != ENGINE_COLLIDED);
        g_assert_cmpfloat(audit.overlap, <=, 1e-9);
        g_assert_cmpfloat(audit.energy_gain, <=, 1e-12);
    }
}

static void test_members_do_not_drift(void)
{
    g_auto(World) world = mixed_gas(4, 1);
    world.stick = true;
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    for (int i = 0; i < 50000; i++) {
        g_assert_cmpint(engine_advance(engine, INFINITY), ==, ENGINE_COLLIDED);
    }
    g_assert_cmpuint(count_bonds(engine), ==, 3);
    assert_rigid(engine, world.ball_count);
}

static uint32_t play_instant(Engine *engine)
{
    uint32_t rounds = 0;
    while (engine_advance(engine, 0) == ENGINE_COLLIDED) {
        rounds++;
    }
    return rounds;
}

/* A 65th ball, which only leaves, makes the group large enough to stick in one round. */
static void test_large_group_sticks_as_in_turn(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int variant = 0; variant < 40; variant++) {
        g_auto(World) world = empty_world();
        world.table.walls = false;
        world.stick = true;
        add_lattice(&world, variant % 2 ? 8 : 64, variant % 2 ? 8 : 1, vec2(0, 0), true);
        for (int moving = 0; moving < 6; moving++) {
            world.balls[g_rand_int_range(random, 0, 64)].velocity =
                vec2_polar(1, 360 * g_rand_double(random));
        }
        g_autoptr(Engine) in_turn = engine_new(&world, EXACT);
        add_ball(&world, 1, 0.5, vec2(-1, 0), vec2(-5, 0));
        g_autoptr(Engine) at_once = engine_new(&world, EXACT);
        g_assert_cmpuint(play_instant(in_turn), >, 1);
        g_assert_cmpuint(play_instant(at_once), ==, 1);
        g_assert_cmpuint(count_bonds(at_once), ==, count_bonds(in_turn));
        for (uint32_t i = 0; i < 64; i++) {
            const Vec2 want = engine_get_ball(in_turn, i).velocity;
            assert_vec2(engine_get_ball(at_once, i).velocity, want.x, want.y, 1e-14);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bodies/stuck-pair-bounces-whole", test_stuck_pair_bounces_whole);
    g_test_add_func("/bodies/hit-before-the-explosion", test_hit_before_the_explosion);
    g_test_add_func("/bodies/explosion-at-a-wall-at-time-0", test_explosion_at_a_wall_at_time_0);
    g_test_add_func("/bodies/explosions-in-a-larger-body", test_explosions_in_a_larger_body);
    g_test_add_func("/bodies/ring-sticks-at-once", test_ring_sticks_at_once);
    g_test_add_func("/bodies/sticking-comes-before-bouncing", test_sticking_comes_before_bouncing);
    g_test_add_func("/bodies/body-meets-a-wall-once", test_body_meets_a_wall_once);
    g_test_add_func("/bodies/jam", test_bodies_jam);
    g_test_add_func("/bodies/collapse-is-one-entry", test_collapse_of_a_body_is_one_entry);
    g_test_add_func("/bodies/laws-hold", test_laws_hold);
    g_test_add_func("/bodies/hostile-scenes-end", test_hostile_scenes_end);
    g_test_add_func("/bodies/members-do-not-drift", test_members_do_not_drift);
    g_test_add_func("/bodies/large-group-sticks-as-in-turn", test_large_group_sticks_as_in_turn);
    return g_test_run();
}
