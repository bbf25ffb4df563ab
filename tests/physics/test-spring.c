/* The slow-motion model of one impact, against Newton's laws and the engine's own outcome. */
#include "physics/impact/impact.h"
#include "physics/impact/spring.h"

typedef struct {
    Contact contact;
    Participant balls[2];
    Collision collision;
} Sample;

static double random_size(GRand *random, double decades)
{
    return pow(10, g_rand_double_range(random, -decades, decades));
}

/* Oblique, at any angle, and by turns a bounce, a wall, a sticking and an explosion. */
static void sample_init(Sample *sample, GRand *random, int turn)
{
    static const Law LAWS[] = {LAW_BOUNCE, LAW_BOUNCE, LAW_STICK, LAW_EXPLODE};
    const double restitutions[] = {0, 1, 1e-3, g_rand_double(random), g_rand_double(random)};
    const double angle = g_rand_double_range(random, 0, 2 * G_PI);
    const Vec2 normal = vec2(cos(angle), sin(angle));
    const bool wall = turn % 4 == 1;
    const Law law = LAWS[turn % 4];
    const Vec2 second =
        wall ? vec2(0, 0) : vec2(g_rand_double_range(random, -5, 5), g_rand_double(random));
    const Vec2 closing = vec2_along(vec2_scale(normal, random_size(random, 1)),
                                    vec2_perpendicular(normal), g_rand_double_range(random, -3, 3));
    sample->contact = (Contact){.b = 1,
                                .wall = wall ? WALL_SLANTED : WALL_NONE,
                                .normal = normal,
                                .restitution = law == LAW_BOUNCE ? restitutions[turn % 5] : 0,
                                .law = law,
                                .energy = law == LAW_EXPLODE ? random_size(random, 2) : 0};
    sample->balls[0] =
        (Participant){.mass = random_size(random, 2),
                      .before = law == LAW_EXPLODE ? second : vec2_add(second, closing)};
    sample->balls[1] = (Participant){
        .ball = 1, .mass = random_size(random, 2), .position = normal, .before = second};
    sample->collision = (Collision){.contacts = &sample->contact,
                                    .contact_count = 1,
                                    .balls = sample->balls,
                                    .ball_count = wall ? 1 : 2};
    impact_of_one(&sample->collision);
}

static void assert_near(double got, double want, double room)
{
    g_assert_cmpfloat(fabs(got - want), <=, room);
}

static double get_energy(const Collision *collision, bool after)
{
    double energy = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 velocity = after ? collision->balls[i].after : collision->balls[i].before;
        energy += collision->balls[i].mass * vec2_dot(velocity, velocity) / 2;
    }
    return energy;
}

/* The force alone, summed by Simpson's rule, must give each velocity and the squash. */
static void check_motion(const Collision *collision, const Spring *spring)
{
    enum { STEPS = 200 };
    const double energy = get_energy(collision, false) + collision->contacts->energy;
    SpringState last = spring_at(spring, IMPACT_TOUCH);
    double area = 0;
    double squash = spring->law == LAW_EXPLODE ? spring->squash : 0;
    for (int i = 1; i <= STEPS; i++) {
        const SpringState middle = spring_at(spring, IMPACT_PART * (i - 0.5) / STEPS);
        const SpringState now = spring_at(spring, 1.0 * IMPACT_PART * i / STEPS);
        const double sixth = (now.time - last.time) / 6;
        g_assert_cmpfloat(sixth, >=, -1e-16 * spring->contact_time);
        area += sixth * (last.force + 4 * middle.force + now.force);
        assert_near(now.impulse, area, 1e-8 * spring->impulse);
        for (uint32_t j = 0; j < collision->ball_count; j++) {
            const Participant *ball = &collision->balls[j];
            const double sign = j == 0 ? -1 : 1;
            squash -=
                sign * sixth * (last.velocities[j] + 4 * middle.velocities[j] + now.velocities[j]);
            assert_near(ball->mass * (now.velocities[j] - vec2_dot(ball->before, spring->axis)),
                        sign * area, 1e-8 * spring->impulse);
        }
        if (now.time > 0) {
            assert_near(now.squash, squash, 1e-8 * spring->squash);
        }
        assert_near(now.kinetic + now.stored + now.lost, energy, 1e-12 * energy);
        last = now;
    }
}

static void check_ends(const Collision *collision, const Spring *spring)
{
    const SpringState deepest = spring_at(spring, IMPACT_DEEPEST);
    const SpringState end = spring_at_time(spring, spring->contact_time);
    const double energy = get_energy(collision, false) + collision->contacts->energy;
    assert_near(spring->impulse, collision->contacts->impulse, 1e-12 * spring->impulse);
    assert_near(end.kinetic, get_energy(collision, true), 1e-12 * energy);
    g_assert_cmpfloat(end.stored, ==, 0);
    g_assert_cmpfloat(deepest.force, ==, spring->peak_force);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const double across =
            vec2_dot(vec2_sub(ball->after, ball->before), vec2_perpendicular(spring->axis));
        assert_near(across, 0, 1e-11);
        g_assert_cmpfloat(deepest.velocities[i], ==, spring->common_velocity);
        if (end.velocities[i] != 0) {
            g_assert_cmpfloat(end.velocities[i], ==, vec2_dot(ball->after, spring->axis));
        }
    }
}

static void test_laws(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int turn = 0; turn < 400; turn++) {
        Sample sample;
        sample_init(&sample, random, turn);
        g_assert_true(spring_applies(&sample.collision));
        const Spring spring = spring_of(&sample.collision, random_size(random, 3));
        check_motion(&sample.collision, &spring);
        check_ends(&sample.collision, &spring);
    }
}

static void test_what_it_leaves_alone(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    Sample sample;
    sample_init(&sample, random, 0);
    sample.collision.stepped = true;
    g_assert_false(spring_applies(&sample.collision));
    sample.collision.stepped = false;
    sample.balls[0].before = sample.balls[1].before;
    g_assert_false(spring_applies(&sample.collision));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spring/laws", test_laws);
    g_test_add_func("/spring/what-it-leaves-alone", test_what_it_leaves_alone);
    return g_test_run();
}
