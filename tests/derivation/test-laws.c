/* What must hold of every working, over seeded collisions at every scale. */
#include "derivation/calculator.h"
#include "derivation/samples.h"
#include "problem/book-collision.h"

enum { CASES = 50 };

static double top_speed(const BookCollision *problem)
{
    return fmax(vec2_length(problem->velocity[0]), vec2_length(problem->velocity[1]));
}

static void test_lines_add_up(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < (g_test_slow() ? 200 * CASES : CASES); i++) {
        const BookCollision problem = draw_problem(random, i % 2 == 0 ? 1 : 30);
        const Style style = {METHOD_BOTH, i % 3, MIN_DIGITS + i % 7, .decimal_comma = i % 5 == 0};
        g_autoptr(Working) in_scene = scene_working(problem, style);
        g_autoptr(Working) in_book = working_new_for_book(&problem, NULL, style);
        assert_working_adds_up(in_scene);
        assert_working_adds_up(in_book);
    }
}

static void assert_laws(const BookCollision *problem, const Working *working)
{
    const Vec2 normal = vec2_polar(1, problem->normal);
    const double room = 1e-12 * top_speed(problem), total = problem->mass[0] + problem->mass[1];
    Vec2 after[2] = {0}, drift = {0};
    double gain = 0;
    for (uint32_t i = 0; i < working->collision->ball_count; i++) {
        const Vec2 before = problem->velocity[i];
        after[i] = working->collision->balls[i].after;
        g_assert_cmpfloat(fabs(vec2_cross(normal, vec2_sub(after[i], before))), <=, room);
        drift = vec2_along(drift, vec2_sub(after[i], before), problem->mass[i] / total);
        gain +=
            problem->mass[i] / total * (vec2_dot(after[i], after[i]) - vec2_dot(before, before));
    }
    const double closing = vec2_dot(vec2_sub(problem->velocity[0], problem->velocity[1]), normal);
    g_assert_cmpfloat_with_epsilon(vec2_dot(vec2_sub(after[1], after[0]), normal),
                                   problem->restitution * closing, room);
    g_assert_true(problem->wall || vec2_length(drift) <= room);
    g_assert_cmpfloat(problem->restitution == 1 ? fabs(gain) : gain, <=, room * top_speed(problem));
}

static void test_each_method_keeps_the_laws(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < (g_test_slow() ? 50 * CASES : CASES); i++) {
        const BookCollision problem = draw_problem(random, i % 2 == 0 ? 1 : 30);
        g_autoptr(Working) by_vectors = scene_working(problem, style_of(METHOD_VECTOR));
        g_autoptr(Working) by_slope = scene_working(problem, style_of(METHOD_SLOPE));
        assert_laws(&problem, by_vectors);
        assert_laws(&problem, by_slope);
        assert_says(by_slope, "The two methods agree");
    }
}

static Vec2 turned(Vec2 v, double degrees)
{
    return vec2_polar(vec2_length(v), vec2_degrees(v) + degrees);
}

static void test_turning_and_renumbering(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < CASES; i++) {
        const BookCollision problem = draw_problem(random, 3);
        const double turn = g_rand_double_range(random, 0, 360);
        const int swap = !problem.wall;
        BookCollision other = problem;
        other.normal += turn + 180 * swap;
        for (int ball = 0; ball < 2; ball++) {
            other.mass[ball ^ swap] = problem.mass[ball];
            other.velocity[ball ^ swap] = turned(problem.velocity[ball], turn);
        }
        g_autoptr(Working) first = scene_working(problem, style_of(i % 2));
        g_autoptr(Working) second = scene_working(other, style_of(i % 2));
        for (uint32_t ball = 0; ball < first->collision->ball_count; ball++) {
            assert_near(second->collision->balls[ball ^ swap].after,
                        turned(first->collision->balls[ball].after, turn),
                        1e-12 * top_speed(&problem));
        }
    }
}

static Polar polar_of(Vec2 velocity, int turns)
{
    return (Polar){vec2_length(velocity), vec2_degrees(velocity) + 360 * turns};
}

static void test_speed_and_angle_give_the_same(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < CASES; i++) {
        BookCollision problem = draw_problem(random, 1);
        g_autoptr(Working) plain = working_new_for_book(&problem, NULL, style_of(METHOD_VECTOR));
        const Vec2 after = plain->collision->balls[0].after;
        problem.polar[0] = polar_of(problem.velocity[0], 0);
        problem.polar[1] = polar_of(problem.velocity[1], 1);

        g_autoptr(Working) polar = working_new_for_book(&problem, NULL, style_of(i % 3));
        assert_working_adds_up(polar);
        assert_near(polar->collision->balls[0].after, after, 1e-8);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/laws/lines-add-up", test_lines_add_up);
    g_test_add_func("/laws/each-method", test_each_method_keeps_the_laws);
    g_test_add_func("/laws/turning-and-renumbering", test_turning_and_renumbering);
    g_test_add_func("/laws/speed-and-angle", test_speed_and_angle_give_the_same);
    return g_test_run();
}
