/* The working, which uses none of an engine's results for a pair or a wall, arrives at them. */
#include "derivation/calculator.h"
#include "derivation/derive.h"
#include "derivation/samples.h"

/* A lattice of touching balls, so that rounds of several contacts come up as well. */
static void test_engine_agrees(void)
{
    enum { SIDE = 3, COUNT = SIDE * SIDE };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint kinds_met = 0;
    for (int run = 0; run < 6; run++) {
        Ball balls[COUNT];
        for (int i = 0; i < COUNT; i++) {
            const div_t place = div(i, SIDE);
            balls[i] =
                (Ball){draw_power(random, -1, 1), 0.5, vec2(0.5 + place.rem, 0.5 + place.quot),
                       vec2_polar(1, g_rand_double_range(random, 0, 360))};
        }
        const double e = run % 2 == 0 ? 1 : 0.8;
        const World world = {{5, 4, .walls = true}, e, e, balls, .ball_count = COUNT};
        g_autoptr(Engine) engine = engine_new(&world, (EngineOptions){run / 2, DEFAULT_FPS});
        for (int round = 0; round < 40 && engine_advance(engine, 100) == ENGINE_COLLIDED; round++) {
            const Collision *collision = engine_get_collision(engine);
            g_autoptr(Working) working = working_new(collision, round + 1, 1, style_of(round % 2));
            kinds_met |= 1U << working->kind;
            assert_working_adds_up(working);
            for (uint32_t i = 0; i < collision->ball_count; i++) {
                assert_near(working->collision->balls[i].after, collision->balls[i].after, 1e-10);
            }
        }
    }
    g_assert_cmpuint(kinds_met, ==,
                     1U << WORKING_PAIR | 1U << WORKING_WALL | 1U << WORKING_SEVERAL);
}

/* The second collision of the opening scene has a vertical line of centres, but for rounding. */
static void test_drift_is_not_shown(void)
{
    Ball balls[] = {{3, 0.3, {1, 1.8}, {2.5, 0}}, {1, 0.2, {3.2, 2.7}, {-0.5, -1}}};
    const World world = {{6, 4, .walls = true}, 1, 1, balls, .ball_count = 2};
    g_autoptr(Engine) engine = engine_new(&world, (EngineOptions){ENGINE_EXACT, 0});
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(engine_find_ball_collision(engine), ==, ENGINE_COLLIDED);
    }
    g_autoptr(Working) working =
        working_new(engine_get_collision(engine), 2, 1, style_of(METHOD_BOTH));
    assert_says(working, "Δx = x₂ − x₁ = 1.5 − 1.5 = 0 m");
    assert_says(working, "A vertical line has no slope");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/engine/agrees", test_engine_agrees);
    g_test_add_func("/engine/drift", test_drift_is_not_shown);
    return g_test_run();
}
