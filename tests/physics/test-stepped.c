#include "physics/kit.h"

static Vec2 tested(const Ball *ball, double ahead)
{
    return vec2_along(ball->position, ball->velocity, ahead);
}

/* The loop as a tutorial writes it, for equal elastic balls. */
static void play_tutorial_frame(World *world, double ahead)
{
    for (uint32_t i = 0; i < world->ball_count; i++) {
        Ball *a = &world->balls[i];
        const Vec2 p = tested(a, ahead);
        a->velocity.x *= p.x < a->radius || p.x > world->table.width - a->radius ? -1 : 1;
        a->velocity.y *= p.y < a->radius || p.y > world->table.height - a->radius ? -1 : 1;
        for (Ball *b = a + 1; b < world->balls + world->ball_count; b++) {
            if (vec2_distance(tested(a, ahead), tested(b, ahead)) <= a->radius + b->radius) {
                const Vec2 n = vec2_unit(vec2_sub(b->position, a->position));
                const double swapped = vec2_dot(vec2_sub(a->velocity, b->velocity), n);
                a->velocity = vec2_along(a->velocity, n, -swapped);
                b->velocity = vec2_along(b->velocity, n, swapped);
            }
        }
        a->position = vec2_along(a->position, a->velocity, 1.0 / DEFAULT_FPS);
    }
}

static void test_same_as_tutorial(void)
{
    for (EngineKind kind = ENGINE_OVERLAP; kind <= ENGINE_LOOK_AHEAD; kind++) {
        g_auto(World) world = gas_world(200, 0.5, 1);
        g_autoptr(Engine) engine = engine_new(&world, (EngineOptions){kind, DEFAULT_FPS});
        while (engine_advance(engine, 1) == ENGINE_COLLIDED) {
            g_assert_true(engine_get_collision(engine)->stepped);
        }
        for (int frame = 0; frame < DEFAULT_FPS; frame++) {
            play_tutorial_frame(&world, kind == ENGINE_LOOK_AHEAD ? 1.0 / DEFAULT_FPS : 0);
        }
        for (uint32_t i = 0; i < world.ball_count; i++) {
            const Ball ball = engine_get_ball(engine, i);
            g_assert_cmpfloat(vec2_distance(ball.position, world.balls[i].position), <=, 1e-9);
            g_assert_cmpfloat(vec2_distance(ball.velocity, world.balls[i].velocity), <=, 1e-9);
        }
    }
}

/* They part slower than they met, so one frame does not undo the overlap. */
static void test_stuck_and_escaped(void)
{
    g_auto(World) world = empty_world();
    world.restitution = 0.5;
    add_ball(&world, 1, 0.5, vec2(2, 5), vec2(3, 0));
    add_ball(&world, 1, 0.5, vec2(3.01, 5), vec2(0, 0));
    add_ball(&world, 1, 0.1, vec2(9.5, 1), vec2(30, 0));
    g_autoptr(Timeline) timeline = timeline_new(&world, (EngineOptions){ENGINE_OVERLAP, 30});
    g_assert_true(timeline_extend(timeline, 1, UINT64_MAX));

    const Moment first_frame = timeline_moment_at(timeline, 0.05);
    Snapshot snapshot = timeline_snapshot(timeline, first_frame);
    g_assert_cmpfloat_with_epsilon(snapshot.balls[0].position.x, 2.1, 1e-15);
    g_assert_cmpint(snapshot.faults[0], ==, FAULT_NONE);
    g_assert_cmpint(snapshot.faults[2], ==, FAULT_ESCAPED);

    g_autoptr(Entry) turned = timeline_dup_next(timeline, first_frame, 1, ENTRIES_OF_BALLS);
    g_assert_cmpfloat(turned->before.time, ==, 2.0 / 30);
    g_assert_cmpfloat(turned->collision->contacts->impulse, <, 0);
    snapshot = timeline_snapshot(timeline, turned->after);
    g_assert_cmpint(snapshot.faults[0], ==, FAULT_STUCK);
    g_assert_cmpint(snapshot.faults[1], ==, FAULT_STUCK);
}

static void test_looking_ahead_helps(void)
{
    int overlap = 0;
    int look_ahead = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        overlap += classic_sticks(ENGINE_OVERLAP, seed, 3);
        look_ahead += classic_sticks(ENGINE_LOOK_AHEAD, seed, 3);
    }
    g_assert_cmpint(overlap, >=, 16);
    g_assert_cmpint(look_ahead, <=, 6);
}

/* At this rate a million wall hits are 10¹² frames. */
static void test_search_ends(void)
{
    g_auto(World) world = empty_world();
    add_ball(&world, 1, 0.5, vec2(5, 5), vec2(1, 0));
    g_autoptr(Engine) engine = engine_new(&world, (EngineOptions){ENGINE_OVERLAP, 1e5});
    g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_GAVE_UP);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stepped/same-as-tutorial", test_same_as_tutorial);
    g_test_add_func("/stepped/stuck-and-escaped", test_stuck_and_escaped);
    g_test_add_func("/stepped/looking-ahead-helps", test_looking_ahead_helps);
    g_test_add_func("/stepped/search-ends", test_search_ends);
    return g_test_run();
}
