/* What the engine needs for many balls, and for scenes that defeat a plain grid. */
#include "benchmarks/measure.h"
#include "physics/kit.h"

#define CONTACTS 500000
#define TRIALS 6

/* In nanoseconds, over the next so many contacts, or all that are left. */
static double contact_cost(Engine *engine)
{
    const double start = cpu_seconds();
    uint64_t contacts = 0;
    while (contacts < CONTACTS && engine_advance(engine, INFINITY) == ENGINE_COLLIDED) {
        contacts += engine_get_collision(engine)->contact_count;
    }
    return 1e9 * (cpu_seconds() - start) / (double)MAX(contacts, 1);
}

/* The two gases take turns, and each keeps its best trial. */
static bool compare_gases(void)
{
    const double idle = peak_mebibytes();
    g_auto(World) small = gas_world(1000, 0.3, 1);
    g_auto(World) large = gas_world(100000, 0.3, 1);
    g_autoptr(Engine) small_engine = engine_new(&small, EXACT);
    g_autoptr(Engine) large_engine = engine_new(&large, EXACT);
    double few = INFINITY;
    double many = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        few = fmin(few, contact_cost(small_engine));
        many = fmin(many, contact_cost(large_engine));
    }
    const bool met =
        report_at_most("100,000 balls, MiB with their world", peak_mebibytes() - idle, 64);
    report("1,000 balls, ns a collision", few);
    report("100,000 balls, ns a collision", many);
    return report_at_most("  times as much", many / few, 4) && met;
}

/* Each is a tenth of the table's side, or 16 balls long. */
static bool compare_cushions(void)
{
    g_auto(World) world = gas_world(10000, 0.3, 1);
    g_autoptr(Engine) plain = engine_new(&world, EXACT);
    scatter_cushions(&world, 100, world.table.width / 10, 1);
    g_autoptr(Engine) cushioned = engine_new(&world, EXACT);
    double without = INFINITY;
    double with = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        without = fmin(without, contact_cost(plain));
        with = fmin(with, contact_cost(cushioned));
    }
    report("10,000 balls, ns a collision", without);
    return report_at_most("  with 100 cushions, times as much", with / without, 1.5);
}

static void report_scene(const char *what, World world)
{
    g_autoptr(Engine) engine = engine_new(&world, EXACT);
    report(what, contact_cost(engine));
    world_clear(&world);
}

static World gas_on(Table table)
{
    World world = gas_world(10000, 0.3, 1);
    world.table = table;
    return world;
}

static World boulder_in_gas(void)
{
    World world = gas_world(10000, 0.3, 1);
    const double radius = world.table.height / 2 - 1;
    const Vec2 centre = vec2(world.table.width + radius, radius + 1);
    add_ball(&world, 1000, radius, centre, vec2(-1, 0));
    world.table.width += 2 * radius;
    return world;
}

static World struck_lattice(double restitution)
{
    World world = empty_world();
    world.table = (Table){100, 100, .walls = true};
    world.restitution = restitution;
    add_lattice(&world, 70, 70, vec2(10, 10), true);
    add_ball(&world, 1, 0.5, vec2(5, 40), vec2(1, 0));
    return world;
}

/* Every ball heads for the middle, so the first round has every contact in it. */
static World crushed_lattice(void)
{
    World world = struck_lattice(0.5);
    for (uint32_t i = 0; i < world.ball_count; i++) {
        world.balls[i].velocity = vec2_unit(vec2_sub(vec2(45, 40), world.balls[i].position));
    }
    return world;
}

int main(void)
{
    bool met = compare_gases();
    met &= compare_cushions();
    puts("ns a contact");
    report_scene("  10,000 balls with no walls", gas_on((Table){1, 1, .walls = false}));
    report_scene("  10,000 balls in a corner of a 500 km table",
                 gas_on((Table){5e5, 5e5, .walls = true}));
    report_scene("  10,000 balls and one 160 times their size", boulder_in_gas());
    report_scene("  4,900 touching balls struck, e = 1", struck_lattice(1));
    report_scene("  4,900 touching balls struck, e = 0", struck_lattice(0));
    report_scene("  4,900 touching balls all heading inwards", crushed_lattice());
    return !met;
}
