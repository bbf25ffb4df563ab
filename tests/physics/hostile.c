#include "physics/flight.h"
#include "physics/kit.h"

static const double restitutions[] = {0, 0, 0.05, 0.5, 0.8, 0.99, 1, 1};

static uint32_t one_of(GRand *random, int least, int most)
{
    return (uint32_t)g_rand_int_range(random, least, most + 1);
}

static Vec2 any_velocity(GRand *random)
{
    const double degrees =
        g_rand_boolean(random) ? 30.0 * one_of(random, 0, 11) : 360 * g_rand_double(random);
    return vec2_polar(1, degrees);
}

/* It may fill the table exactly, either way or both. */
static World lattice(GRand *random)
{
    World world = empty_world();
    const bool hexagonal = g_rand_boolean(random);
    const uint32_t columns = one_of(random, 1, 6);
    const uint32_t rows = one_of(random, 1, 5);
    const double left = one_of(random, 0, 1);
    add_lattice(&world, columns, rows, vec2(0.5 + left, 0.5), hexagonal);
    const Vec2 top = world.balls[world.ball_count - 1].position;
    world.table.width = left + columns + (hexagonal && rows > 1 ? 0.5 : 0) + one_of(random, 0, 3);
    world.table.height = top.y + 0.5 + one_of(random, 0, 3);
    for (uint32_t moving = one_of(random, 1, 4); moving > 0; moving--) {
        world.balls[one_of(random, 0, (int)world.ball_count - 1)].velocity = any_velocity(random);
    }
    return world;
}

static World row(GRand *random)
{
    World world = empty_world();
    world.table.height = one_of(random, 1, 2);
    double x = 0.5;
    for (uint32_t count = one_of(random, 2, 8); count > 0; count--) {
        x += g_rand_boolean(random) ? 0 : g_rand_double(random);
        const double speed = one_of(random, 0, 2) - 1.0;
        add_ball(&world, 1, 0.5, vec2(x, world.table.height / 2), vec2(speed, 0));
        x += 1;
    }
    world.table.width = x - 0.5 + one_of(random, 0, 3);
    return world;
}

static World crowd(GRand *random)
{
    const uint32_t count = one_of(random, 3, 40);
    const double fraction = g_rand_double_range(random, 0.3, 0.7);
    return gas_world(count, fraction, g_rand_int(random));
}

/* Radii from 1 down to a thousandth. */
static World odd_sizes(GRand *random)
{
    World world = empty_world();
    world.table = (Table){5, 4, .walls = true};
    for (uint32_t tries = one_of(random, 5, 60); tries > 0; tries--) {
        const double radius = world.ball_count < 2 ? 1 : pow(10, -3 * g_rand_double(random));
        const double x = g_rand_double_range(random, radius, world.table.width - radius);
        const double y = g_rand_double_range(random, radius, world.table.height - radius);
        bool fits = true;
        for (uint32_t i = 0; i < world.ball_count; i++) {
            const Ball *other = &world.balls[i];
            fits &= vec2_distance(vec2(x, y), other->position) > radius + other->radius;
        }
        if (fits) {
            add_ball(&world, 1, radius, vec2(x, y), any_velocity(random));
        }
    }
    return world;
}

World hostile_world(uint32_t seed, double mass_decades)
{
    static World (*const makers[])(GRand *) = {lattice, row, lattice, crowd, odd_sizes};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    World world = makers[seed % G_N_ELEMENTS(makers)](random);
    world.restitution = restitutions[one_of(random, 0, 7)];
    world.wall_restitution = restitutions[one_of(random, 0, 7)];
    world.table.walls = one_of(random, 0, 7) > 0;

    /* Equal masses, only the two extremes, or anything between. */
    const uint32_t spread = one_of(random, 0, 2);
    for (uint32_t i = 0; spread > 0 && i < world.ball_count; i++) {
        const double share = spread == 1 ? g_rand_boolean(random) : g_rand_double(random);
        world.balls[i].mass = pow(10, mass_decades * (share - 0.5));
    }
    return world;
}

/* Each explosion joins a ball to one earlier ball, so they form no ring. */
static void add_explosions(World *world, GRand *random)
{
    world->explosions = g_new(Explosion, world->ball_count);
    for (uint32_t b = 1; b < world->ball_count; b++) {
        const uint32_t a = b - one_of(random, 1, (int)MIN(b, 2));
        const Ball *first = &world->balls[a];
        Ball *second = &world->balls[b];
        if (one_of(random, 0, 2) == 0 &&
            pair_touches(first->position, second->position, first->radius + second->radius)) {
            second->velocity = first->velocity;
            world->explosions[world->explosion_count++] =
                (Explosion){a, b, 0.5 * one_of(random, 0, 3), fmin(first->mass, second->mass)};
        }
    }
}

World hostile_world_with_bodies(uint32_t seed, double mass_decades)
{
    World world = hostile_world(seed, mass_decades);
    g_autoptr(GRand) random = g_rand_new_with_seed(~seed);
    world.stick = one_of(random, 0, 2) == 0;
    const uint32_t odds = one_of(random, 0, 3);
    world.pairs = g_new(PairRestitution, (size_t)world.ball_count * world.ball_count);
    for (uint32_t a = 0; a < world.ball_count; a++) {
        for (uint32_t b = a + 1; b < world.ball_count; b++) {
            if (one_of(random, 1, 6) <= odds) {
                world.pairs[world.pair_count++] =
                    (PairRestitution){a, b, world.stick ? world.restitution : 0, !world.stick};
            }
        }
    }
    add_explosions(&world, random);
    return world;
}

/* It touches a ball with its face or its end, carries on from the last one, or lies anywhere. */
static Cushion any_cushion(const World *world, GRand *random)
{
    const Table *table = &world->table;
    const Ball *ball = &world->balls[one_of(random, 0, (int)world->ball_count - 1)];
    const Vec2 way = any_velocity(random);
    const Vec2 along = vec2_perpendicular(way);
    const double length = pow(10, g_rand_double_range(random, -1, 1));
    const uint32_t kind = one_of(random, 0, table->cushion_count > 0 ? 4 : 2);
    if (kind >= 3) {
        const Cushion *last = &table->cushions[table->cushion_count - 1];
        const double slant = vec2_degrees(vec2_sub(last->to, last->from));
        const Vec2 ahead = kind == 3 ? way : vec2_polar(1, slant + pow(0.1, one_of(random, 0, 16)));
        return (Cushion){last->to, vec2_along(last->to, ahead, length), 1};
    }
    const double gap = kind == 2 ? 2 * g_rand_double(random) : 0;
    const Vec2 point = vec2_along(ball->position, way, ball->radius + gap);
    return kind == 1
               ? (Cushion){point, vec2_along(point, way, length), 1}
               : (Cushion){vec2_along(point, along, -length), vec2_along(point, along, length), 1};
}

World hostile_world_with_cushions(uint32_t seed, double mass_decades)
{
    World world = seed % 4 == 0 ? hostile_world_with_bodies(seed, fmin(mass_decades, 3))
                                : hostile_world(seed, mass_decades);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ^ 0x5555U);
    for (uint32_t tries = one_of(random, 5, 40); tries > 0; tries--) {
        const Cushion cushion = any_cushion(&world, random);
        bool fits = true;
        for (uint32_t i = 0; i < world.ball_count; i++) {
            fits &= cushion_overlap(&cushion, &world.balls[i]) < 1e-10;
        }
        if (fits) {
            add_cushion(&world, cushion.from, cushion.to, restitutions[one_of(random, 0, 7)]);
        }
    }
    return world;
}
