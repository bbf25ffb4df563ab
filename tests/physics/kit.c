#include "physics/kit.h"

World empty_world(void)
{
    return (World){.table = {10, 10, .walls = true}, .restitution = 1, .wall_restitution = 1};
}

void add_ball(World *world, double mass, double radius, Vec2 position, Vec2 velocity)
{
    world->balls = g_renew(Ball, world->balls, world->ball_count + 1);
    world->balls[world->ball_count++] = (Ball){mass, radius, position, velocity};
}

void add_lattice(World *world, uint32_t columns, uint32_t rows, Vec2 first, bool hexagonal)
{
    for (uint32_t row = 0; row < rows; row++) {
        const Vec2 start = hexagonal ? vec2(0.5 * (row % 2), row * sqrt(0.75)) : vec2(0, row);
        for (uint32_t column = 0; column < columns; column++) {
            add_ball(world, 1, 0.5, vec2_add(first, vec2(start.x + column, start.y)), vec2(0, 0));
        }
    }
}

void add_cushion(World *world, Vec2 from, Vec2 to, double restitution)
{
    Table *table = &world->table;
    table->cushions = g_renew(Cushion, table->cushions, table->cushion_count + 1);
    table->cushions[table->cushion_count++] = (Cushion){from, to, restitution};
}

void add_polygon(World *world, Vec2 centre, double radius, uint32_t sides, double degrees,
                 double restitution)
{
    for (uint32_t i = 0; i < sides; i++) {
        add_cushion(
            world, vec2_add(centre, vec2_polar(radius, degrees + 360.0 * i / sides)),
            vec2_add(centre, vec2_polar(radius, degrees + 360.0 * ((i + 1) % sides) / sides)),
            restitution);
    }
}

double cushion_overlap(const Cushion *cushion, const Ball *ball)
{
    const Vec2 span = vec2_sub(cushion->to, cushion->from);
    const double share =
        vec2_dot(vec2_sub(ball->position, cushion->from), span) / vec2_dot(span, span);
    const Vec2 nearest = vec2_along(cushion->from, span, CLAMP(share, 0, 1));
    return 1 - vec2_distance(nearest, ball->position) / ball->radius;
}

void scatter_cushions(World *world, uint32_t count, double length, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (; count > 0; count--) {
        const double x = world->table.width * g_rand_double(random);
        const double y = world->table.height * g_rand_double(random);
        const Vec2 half = vec2_polar(length / 2, 360 * g_rand_double(random));
        add_cushion(world, vec2_sub(vec2(x, y), half), vec2_add(vec2(x, y), half), 1);
        const Cushion *cushion = &world->table.cushions[world->table.cushion_count - 1];
        for (uint32_t i = world->ball_count; i-- > 0;) {
            if (cushion_overlap(cushion, &world->balls[i]) > 0) {
                world->balls[i] = world->balls[--world->ball_count];
            }
        }
    }
}

World pi_world(double mass_ratio)
{
    World world = empty_world();
    world.table.width = 100;
    add_ball(&world, 1, 0.5, vec2(2, 5), vec2(0, 0));
    add_ball(&world, mass_ratio, 0.5, vec2(5, 5), vec2(-1, 0));
    return world;
}

World mixed_gas(uint32_t ball_count, uint32_t seed)
{
    World world = gas_world(ball_count, 0.5, seed);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (uint32_t i = 0; i < ball_count; i++) {
        world.balls[i].mass = pow(10, g_rand_double_range(random, -1, 1));
        world.balls[i].radius = g_rand_double_range(random, 0.2, 0.5);
    }
    return world;
}

static double energy_of(const Ball *balls, uint32_t count)
{
    long double energy = 0;
    for (uint32_t i = 0; i < count; i++) {
        energy += balls[i].mass * vec2_dot(balls[i].velocity, balls[i].velocity) / 2;
        energy += 0 * vec2_length(balls[i].position); /* passes a NaN on */
    }
    return (double)energy;
}

static double deepest_overlap(const Table *table, const Ball *balls, uint32_t count)
{
    double deepest = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 p = balls[i].position;
        if (table->walls) {
            const double room = MIN(MIN(p.x, table->width - p.x), MIN(p.y, table->height - p.y));
            deepest = MAX(deepest, 1 - room / balls[i].radius);
        }
        for (uint32_t j = 0; j < table->cushion_count; j++) {
            deepest = fmax(deepest, cushion_overlap(&table->cushions[j], &balls[i]));
        }
        for (uint32_t j = 0; j < i; j++) {
            const double reach = balls[i].radius + balls[j].radius;
            if (fabs(p.x - balls[j].position.x) < reach) {
                deepest = MAX(deepest, 1 - vec2_distance(p, balls[j].position) / reach);
            }
        }
    }
    return deepest;
}

Audit audit_run(const World *world, double until, uint64_t rounds, uint64_t stride)
{
    g_autoptr(Engine) engine = engine_new(world, EXACT);
    Ball *balls = g_new(Ball, world->ball_count);
    double least = energy_of(world->balls, world->ball_count);
    const double start = least;
    double scale = MAX(start, G_MINDOUBLE);
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        scale += world->explosions[i].energy;
    }
    double released = 0;
    Audit audit = {0};
    for (bool over = false; !over;) {
        audit.status = engine_advance(engine, until);
        if (audit.status == ENGINE_COLLIDED) {
            audit.rounds++;
            released += engine_get_collision(engine)->contacts->energy;
            audit.contacts += engine_get_collision(engine)->contact_count;
        }
        over = audit.status != ENGINE_COLLIDED || audit.rounds == rounds;
        if (!over && audit.rounds % stride != 0) {
            continue;
        }
        for (uint32_t i = 0; i < world->ball_count; i++) {
            balls[i] = engine_get_ball(engine, i);
        }
        const double energy = energy_of(balls, world->ball_count) - released;
        audit.energy_gain = MAX(audit.energy_gain, (energy - least) / scale);
        audit.energy_drift = MAX(audit.energy_drift, fabs(energy - start) / scale);
        least = MIN(least, energy);
        audit.overlap =
            fmax(audit.overlap, deepest_overlap(&world->table, balls, world->ball_count));
    }
    g_free(balls);
    return audit;
}

bool classic_sticks(EngineKind kind, uint32_t seed, double speed_factor)
{
    g_auto(World) world = classic_world(seed);
    const uint32_t count = world.ball_count;
    for (uint32_t i = 0; i < count; i++) {
        world.balls[i].velocity = vec2_scale(world.balls[i].velocity, speed_factor);
    }
    g_autoptr(Engine) engine = engine_new(&world, (EngineOptions){kind, DEFAULT_FPS});
    g_autofree int *streaks = g_new0(int, (size_t)count *count);
    for (int frame = 1; frame <= 60 * DEFAULT_FPS; frame++) {
        while (engine_advance(engine, (double)frame / DEFAULT_FPS) == ENGINE_COLLIDED) {
        }
        for (uint32_t i = 0; i < count; i++) {
            world.balls[i] = engine_get_ball(engine, i);
            for (uint32_t j = 0; j < i; j++) {
                const Ball *a = &world.balls[i];
                const Ball *b = &world.balls[j];
                int *streak = &streaks[i * count + j];
                const bool overlap =
                    vec2_distance(a->position, b->position) < a->radius + b->radius;
                *streak = overlap ? *streak + 1 : 0;
                if (*streak >= DEFAULT_FPS) {
                    return true;
                }
            }
        }
    }
    return false;
}
