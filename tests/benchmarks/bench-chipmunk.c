/* The cost of a simulated second of one gas, in Carom and in Chipmunk2D at 60 steps a second. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#include <chipmunk/chipmunk.h>

#define STEPS_PER_SECOND 60
#define WARM_UP 3 /* simulated seconds, to melt the lattice that a gas starts from */
#define TRIALS 15

static void add_shape(cpSpace *space, cpShape *shape, GPtrArray *shapes)
{
    cpShapeSetElasticity(shape, 1);
    g_ptr_array_add(shapes, cpSpaceAddShape(space, shape));
}

static cpSpace *space_of(const World *world, GPtrArray *bodies, GPtrArray *shapes)
{
    cpSpace *space = cpSpaceNew();
    const double right = world->table.width + 1;
    const double top = world->table.height + 1;
    const cpVect corners[] = {{-1, -1}, {right, -1}, {right, top}, {-1, top}};
    for (int i = 0; i < 4; i++) {
        cpBody *ground = cpSpaceGetStaticBody(space);
        add_shape(space, cpSegmentShapeNew(ground, corners[i], corners[(i + 1) % 4], 1), shapes);
    }
    for (uint32_t i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(ball->mass, INFINITY));
        cpBodySetPosition(body, cpv(ball->position.x, ball->position.y));
        cpBodySetVelocity(body, cpv(ball->velocity.x, ball->velocity.y));
        g_ptr_array_add(bodies, body);
        add_shape(space, cpCircleShapeNew(body, ball->radius, cpvzero), shapes);
    }
    return space;
}

static double chipmunk_cost(cpSpace *space, int seconds)
{
    const double start = cpu_seconds();
    for (int step = 0; step < seconds * STEPS_PER_SECOND; step++) {
        cpSpaceStep(space, 1.0 / STEPS_PER_SECOND);
    }
    return (cpu_seconds() - start) / seconds;
}

static double carom_cost(Engine *engine, int seconds)
{
    const double until = engine_get_time(engine) + seconds;
    const double start = cpu_seconds();
    while (engine_advance(engine, until) == ENGINE_COLLIDED) {
    }
    return (cpu_seconds() - start) / seconds;
}

/* The two take turns, and each keeps its best trial. Carom simulates 40 times as long in a turn,
 * so that the turns last about as long and a quiet spell is as likely for either. */
static bool compare(uint32_t ball_count, double target)
{
    g_auto(World) world = gas_world(ball_count, 0.3, 1);
    g_autoptr(GPtrArray) bodies = g_ptr_array_new_with_free_func((GDestroyNotify)cpBodyFree);
    g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func((GDestroyNotify)cpShapeFree);
    cpSpace *space = space_of(&world, bodies, shapes);
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    chipmunk_cost(space, WARM_UP);
    carom_cost(engine, WARM_UP);

    const int seconds = (int)(10000 / ball_count);
    double chipmunk = INFINITY;
    double carom = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        chipmunk = fmin(chipmunk, chipmunk_cost(space, seconds));
        carom = fmin(carom, carom_cost(engine, 40 * seconds));
    }
    cpSpaceFree(space);

    printf("%u balls\n", ball_count);
    report("  Chipmunk2D, ms a simulated second", 1e3 * chipmunk);
    report("  Carom, ms a simulated second", 1e3 * carom);
    return report_at_least("  times cheaper", chipmunk / carom, target);
}

int main(void)
{
    bool met = compare(1000, 25);
    met &= compare(10000, 40);
    return !met;
}
