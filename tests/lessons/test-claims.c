/* Each lesson's question and point, checked against the run that the class sees. */
#include "physics/impact/spring.h"
#include "scene/file/lessons.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)

/* A scene played to the end of its lesson. */
typedef struct {
    Scene *scene;
    Engine *engine;
    GPtrArray *rounds; /* of Collision */
} Run;

static void run_clear(Run *run)
{
    g_ptr_array_unref(run->rounds);
    engine_free(run->engine);
    scene_unref(run->scene);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static Run play_scene(Scene *scene, double until)
{
    const Run run = {scene, engine_new(&scene->world, scene->display.engine),
                     g_ptr_array_new_with_free_func((GDestroyNotify)collision_free)};
    while (engine_advance(run.engine, until) == ENGINE_COLLIDED) {
        g_ptr_array_add(run.rounds, collision_copy(engine_get_collision(run.engine)));
    }
    return run;
}

static Run play(const char *id)
{
    Scene *scene = lessons_load(id, NULL);
    return play_scene(scene, scene->lesson.ends_at);
}

static Run play_part(const char *id, guint part)
{
    g_autoptr(Scene) lesson = lessons_load(id, NULL);
    Scene *scene = scene_ref(scene_get_part(lesson, part));
    return play_scene(scene, scene->lesson.ends_at);
}

static Run play_other_side(const Run *run)
{
    return play_scene(scene_new_contrast(run->scene, run->scene->display.contrast),
                      run->scene->lesson.ends_at);
}

static const Collision *round_of(const Run *run, guint index)
{
    g_assert_cmpuint(index, <, run->rounds->len);
    return g_ptr_array_index(run->rounds, index);
}

/* Balls go by their numbers, as in the texts. */
static Ball first(const Run *run, uint32_t ball)
{
    return run->scene->world.balls[ball - 1];
}

static Vec2 last(const Run *run, uint32_t ball)
{
    return engine_get_ball(run->engine, ball - 1).velocity;
}

static double change(const Run *run, uint32_t ball)
{
    return vec2_distance(last(run, ball), first(run, ball).velocity);
}

static double angle_between_paths(const Run *run)
{
    return fabs(vec2_degrees(last(run, 1)) - vec2_degrees(last(run, 2)));
}

static double energy_kept(const Run *run, uint32_t from, uint32_t to)
{
    double before = 0;
    double after = 0;
    for (uint32_t ball = from; ball <= to; ball++) {
        const Ball start = first(run, ball);
        before += start.mass * vec2_dot(start.velocity, start.velocity);
        after += start.mass * vec2_dot(last(run, ball), last(run, ball));
    }
    return after / before;
}

static void assert_goes(const Run *run, uint32_t ball, Vec2 from, Vec2 to)
{
    assert_near(vec2_distance(first(run, ball).velocity, from), 0);
    assert_near(vec2_distance(last(run, ball), to), 0);
}

static void assert_goes_along(const Run *run, uint32_t ball, double mass, double from, double to)
{
    assert_near(first(run, ball).mass, mass);
    assert_goes(run, ball, vec2(from, 0), vec2(to, 0));
}

static void test_opening(void)
{
    g_auto(Run) run = play("opening");
    assert_near(first(&run, 1).mass, 3 * first(&run, 2).mass);
    assert_near(first(&run, 1).mass * change(&run, 1), 4.5);
    assert_near(first(&run, 2).mass * change(&run, 2), 4.5);
    assert_near(change(&run, 2), 3 * change(&run, 1));
}

static void test_swap(void)
{
    g_auto(Run) run = play("swap");
    assert_goes_along(&run, 1, 1, 2, -1);
    assert_goes_along(&run, 2, 1, -1, 2);
}

static void test_one_dimension(void)
{
    g_auto(Run) run = play("one-dimension");
    assert_goes_along(&run, 1, 3, 3, -1);
    assert_goes_along(&run, 2, 2, -2, 4);
}

static void test_light_and_heavy(void)
{
    g_auto(Run) run = play("light-and-heavy");
    g_assert_cmpfloat(first(&run, 1).position.y, >, first(&run, 3).position.y);
    assert_goes_along(&run, 1, 1, 2.5, -1.5);
    assert_goes_along(&run, 2, 4, 0, 1);
    assert_goes_along(&run, 3, 4, 2.5, 1.5);
    assert_goes_along(&run, 4, 1, 0, 4);
    assert_near(round_of(&run, 0)->contacts[0].impulse, 4);
    assert_near(round_of(&run, 1)->contacts[0].impulse, 4);
}

static void test_overtaking(void)
{
    g_auto(Run) run = play("overtaking");
    assert_goes_along(&run, 1, 2, 2, 1);
    assert_goes_along(&run, 2, 1, 0.5, 2.5);
}

static void test_right_angle(void)
{
    g_auto(Run) run = play("right-angle");
    assert_near(angle_between_paths(&run), 90);

    for (int hundredths = 5; hundredths < 100; hundredths += 10) {
        Scene *scene = scene_copy(run.scene);
        scene->world.table.walls = false;
        scene->world.balls[1].position.y = scene->world.balls[0].position.y + hundredths / 100.0;
        g_auto(Run) aimed = play_scene(scene, 10);
        assert_near(angle_between_paths(&aimed), 90);
    }
}

static void test_masses(void)
{
    g_auto(Run) equal = play("masses");
    g_auto(Run) heavy = play_other_side(&equal);
    assert_near(first(&heavy, 1).mass, 3 * first(&equal, 1).mass);
    assert_goes(&heavy, 2, vec2(0, 0), vec2_scale(last(&equal, 2), 1.5));
    assert_near(angle_between_paths(&equal), 90);
    assert_near(round(angle_between_paths(&heavy)), 56);
}

static void test_vertical_line(void)
{
    g_auto(Run) run = play("vertical-line");
    const Participant *balls = round_of(&run, 0)->balls;
    g_assert_cmpfloat(balls[0].position.x, ==, balls[1].position.x);
    assert_goes(&run, 1, vec2(2, 1.5), vec2(2, -0.5));
    assert_goes(&run, 2, vec2(-1, -1.5), vec2(-1, 2.5));
}

static void test_restitution(void)
{
    g_auto(Run) run = play("restitution");
    const double restitution[] = {1, 0.5, 0};
    const double lost[] = {0, 0.375, 0.5};

    for (uint32_t lane = 0; lane < 3; lane++) {
        const uint32_t ball = 2 * lane + 1;
        assert_near(round_of(&run, lane)->contacts[0].restitution, restitution[lane]);
        assert_near(last(&run, ball).x + last(&run, ball + 1).x, first(&run, ball).velocity.x);
        assert_near(1 - energy_kept(&run, ball, ball + 1), lost[lane]);
    }
    assert_near(last(&run, 5).x, last(&run, 6).x);
    g_assert_cmpfloat(first(&run, 1).position.y, >, first(&run, 5).position.y);
}

static void test_wall(void)
{
    g_auto(Run) run = play("wall");
    g_assert_cmpint(run.scene->display.pause_at, ==, PAUSE_AT_WALLS_TOO);
    assert_goes(&run, 1, vec2(1.5, -2), vec2(1.5, 2));
    assert_near(first(&run, 1).mass * change(&run, 1), 8);
}

static void test_slanted_cushion(void)
{
    g_auto(Run) run = play("slanted-cushion");
    const Cushion *cushion = run.scene->world.table.cushions;
    const double slant = vec2_degrees(vec2_sub(cushion->to, cushion->from));
    assert_near(cushion->restitution, 0.5);
    assert_near(slant - vec2_degrees(first(&run, 1).velocity), 45);
    g_assert_cmpfloat_with_epsilon(vec2_degrees(last(&run, 1)) - slant, 26.6, 0.05);
}

static void test_corner(void)
{
    for (int aim = -4; aim <= 4; aim += 4) {
        Scene *scene = lessons_load("corner", NULL);
        scene->world.balls->velocity = vec2_polar(3, aim);
        g_auto(Run) run = play_scene(scene, scene->lesson.ends_at);
        g_assert_cmpuint(run.rounds->len, ==, 2);
        assert_near(vec2_distance(last(&run, 1), vec2_scale(first(&run, 1).velocity, -0.5)), 0);
    }
}

static void test_centre_of_mass(void)
{
    g_auto(Run) run = play("centre-of-mass");
    const Vec2 centre = vec2(1.5, 0);
    const double share = first(&run, 2).mass / (first(&run, 1).mass + first(&run, 2).mass);

    assert_near(
        vec2_distance(vec2_mix(first(&run, 1).velocity, first(&run, 2).velocity, share), centre),
        0);
    assert_near(vec2_distance(vec2_mix(last(&run, 1), last(&run, 2), share), centre), 0);
    for (uint32_t ball = 1; ball <= 2; ball++) {
        g_assert_cmpfloat(change(&run, ball), >, 0.5);
        assert_near(vec2_distance(last(&run, ball), centre),
                    vec2_distance(first(&run, ball).velocity, centre));
        assert_near(vec2_distance(last(&run, ball), centre), ball == 1 ? 0.5 : 1.5);
    }

    g_auto(Run) on_table = play_part("centre-of-mass", 0);
    assert_near(first(&on_table, 1).mass, 3);
    assert_near(first(&on_table, 2).mass, 1);
    assert_goes(&on_table, 1, vec2(2, 0), last(&run, 1));
    assert_goes(&on_table, 2, vec2(0, 0), last(&run, 2));
}

static void test_cradle(void)
{
    g_auto(Run) run = play("cradle");
    for (uint32_t ball = 1; ball <= 4; ball++) {
        assert_goes_along(&run, ball, 1, ball == 1 ? 2 : 0, ball == 4 ? 2 : 0);
    }
    for (uint32_t swap = 0; swap < 3; swap++) {
        g_assert_cmpuint(round_of(&run, swap)->contacts[0].a, ==, swap);
        g_assert_cmpfloat(round_of(&run, swap)->time, ==, round_of(&run, 0)->time);
    }

    g_auto(Run) apart = play_part("cradle", 0);
    g_assert_cmpuint(apart.rounds->len, ==, 1);
    assert_goes_along(&apart, 1, 1, 2, 0);
    assert_goes_along(&apart, 2, 1, 0, 2);
}

static void test_one_hits_two(void)
{
    g_auto(Run) run = play("one-hits-two");
    g_assert_cmpuint(round_of(&run, 0)->contact_count, ==, 2);
    assert_goes_along(&run, 1, 1, 2.5, -0.5);
}

/* The longest time, in frames, for which some pair overlaps without a break. */
static int longest_overlap(const Scene *scene, double until)
{
    enum { BALLS = 8 };
    g_autoptr(Engine) engine = engine_new(&scene->world, scene->display.engine);
    int frames[BALLS][BALLS] = {0};
    int longest = 0;

    g_assert_cmpuint(scene->world.ball_count, ==, BALLS);
    for (int frame = 0; frame <= until * DEFAULT_FPS; frame++) {
        while (engine_advance(engine, (double)frame / DEFAULT_FPS) == ENGINE_COLLIDED) {
        }
        for (uint32_t i = 0; i < BALLS; i++) {
            for (uint32_t j = 0; j < i; j++) {
                const Ball a = engine_get_ball(engine, i);
                const Ball b = engine_get_ball(engine, j);
                const double reach = (a.radius + b.radius) * (1 - TOUCH_TOLERANCE);
                frames[i][j] = vec2_distance(a.position, b.position) < reach ? frames[i][j] + 1 : 0;
                longest = MAX(longest, frames[i][j]);
            }
        }
    }
    return longest;
}

static void test_sticking(void)
{
    g_autoptr(Scene) exact = lessons_load("sticking", NULL);
    g_autoptr(Scene) game = scene_new_contrast(exact, exact->display.contrast);

    g_assert_cmpint(game->display.engine.kind, ==, ENGINE_OVERLAP);
    g_assert_cmpint(longest_overlap(exact, exact->lesson.ends_at), ==, 0);
    g_assert_cmpfloat(longest_overlap(game, exact->lesson.ends_at), >, 3.0 * DEFAULT_FPS);
}

/* The balls' place on the circle of energy, after a round between them. */
static Vec2 on_circle(const Collision *round)
{
    const Participant *balls = round->balls;
    return vec2(sqrt(balls[1].mass) * balls[1].after.x, sqrt(balls[0].mass) * balls[0].after.x);
}

static void test_pi(void)
{
    g_auto(Run) run = play("pi");
    const double masses[] = {1, 100, 10000};
    const guint counts[] = {3, 31, 314};

    assert_near(first(&run, 2).mass, 10000);
    g_assert_cmpuint(run.rounds->len, ==, 314);
    for (guint i = 2; i < run.rounds->len; i += 2) {
        const Vec2 from = on_circle(round_of(&run, i - 2)), to = on_circle(round_of(&run, i));
        g_assert_cmpfloat_with_epsilon(fabs(atan2(vec2_cross(from, to), vec2_dot(from, to))), 0.02,
                                       1e-5);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        g_auto(Run) shown = play_part("pi", (guint)i);
        assert_near(first(&shown, 2).mass, masses[i]);
        g_assert_cmpuint(shown.rounds->len, ==, counts[i]);

        Scene *scene = scene_copy(shown.scene);
        scene->world.table.width = 1000;
        g_auto(Run) longer = play_scene(scene, 500);
        g_assert_cmpuint(longer.rounds->len, ==, counts[i]);
    }
}

static void test_gas(void)
{
    g_auto(Run) run = play("gas");
    const uint32_t count = run.scene->world.ball_count;

    g_assert_cmpuint(count, ==, 384);
    assert_near(energy_kept(&run, 1, count), 1);
    for (int quarters = 1; quarters <= 10; quarters++) {
        const double speed = quarters / 4.0;
        double slower = 0;
        for (uint32_t ball = 1; ball <= count; ball++) {
            assert_near(vec2_length(first(&run, ball).velocity), 1);
            slower += vec2_length(last(&run, ball)) < speed;
        }
        /* Maxwell's law in two dimensions, within Kolmogorov and Smirnov's 5 % bound. */
        g_assert_cmpfloat_with_epsilon(slower / count, 1 - exp(-speed * speed), 1.36 / sqrt(count));
    }
}

static void test_momentum(void)
{
    g_auto(Run) run = play("momentum");
    assert_goes_along(&run, 1, 6, 1, 0);
    assert_goes_along(&run, 2, 2, -3, 0);
}

static void test_airbag(void)
{
    g_auto(Run) run = play("airbag");
    assert_goes_along(&run, 1, 60, 10, 0);
    assert_near(round_of(&run, 0)->contacts[0].impulse, 600);
    assert_near(run.scene->display.contact_time, 0.05);
    assert_near(spring_of(round_of(&run, 0), 0.05).mean_force, 12000);

    g_auto(Run) wheel = play_part("airbag", 0);
    assert_goes_along(&wheel, 1, 60, 10, 0);
    assert_near(wheel.scene->display.contact_time, 0.01);
    assert_near(spring_of(round_of(&wheel, 0), 0.01).mean_force, 60000);
}

static void test_wagons(void)
{
    g_auto(Run) run = play("wagons");
    g_assert_cmpuint(run.rounds->len, ==, 2);
    assert_goes_along(&run, 1, 3000, 2, 1);
    assert_goes_along(&run, 2, 1000, 0, 1);
    assert_goes_along(&run, 3, 2000, 0, 1);
    assert_near(energy_kept(&run, 1, 3), 0.5);
}

static void test_bullet(void)
{
    g_auto(Run) run = play("bullet");
    assert_goes_along(&run, 1, 0.02, 100, 2);
    assert_goes_along(&run, 2, 0.98, 0, 2);
    assert_near(energy_kept(&run, 1, 2), 2 / 100.0);
}

static void test_bounce_or_stick(void)
{
    g_auto(Run) bounce = play("bounce-or-stick");
    g_auto(Run) stick = play_other_side(&bounce);
    g_assert_cmpfloat(last(&bounce, 1).x, <, 0);
    assert_near(last(&stick, 1).x, last(&stick, 2).x);
    assert_near(round_of(&bounce, 0)->contacts[0].impulse, 6);
    assert_near(round_of(&stick, 0)->contacts[0].impulse, 3);
    assert_near(last(&bounce, 2).x, 2 * last(&stick, 2).x);
}

static void test_skaters(void)
{
    g_auto(Run) run = play("skaters");
    assert_goes_along(&run, 1, 60, 0, -2);
    assert_goes_along(&run, 2, 40, 0, 3);
    assert_near(round_of(&run, 0)->contacts[0].impulse, 120);
    assert_near(round_of(&run, 0)->contacts[0].energy, 300);
}

static void test_junction(void)
{
    g_auto(Run) run = play("junction");
    assert_near(first(&run, 1).mass, 1000);
    assert_near(first(&run, 2).mass, 4000);
    assert_goes(&run, 1, vec2(15, 0), vec2(3, 4));
    assert_goes(&run, 2, vec2(0, 5), vec2(3, 4));
    assert_near(round(vec2_degrees(last(&run, 1))), 53);
}

static void test_system(void)
{
    g_auto(Run) pair = play_part("system", 0);
    assert_goes_along(&pair, 1, 1, 3, -1);
    assert_goes_along(&pair, 2, 2, 0, 0);
    assert_near(round_of(&pair, 1)->contacts[0].impulse, 4);
    g_auto(Run) all = play("system");
    assert_goes_along(&all, 3, 2, 0, -2);
    assert_near(round_of(&all, 2)->contacts[0].impulse, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/claims/opening", test_opening);
    g_test_add_func("/claims/swap", test_swap);
    g_test_add_func("/claims/one-dimension", test_one_dimension);
    g_test_add_func("/claims/light-and-heavy", test_light_and_heavy);
    g_test_add_func("/claims/overtaking", test_overtaking);
    g_test_add_func("/claims/right-angle", test_right_angle);
    g_test_add_func("/claims/masses", test_masses);
    g_test_add_func("/claims/vertical-line", test_vertical_line);
    g_test_add_func("/claims/restitution", test_restitution);
    g_test_add_func("/claims/wall", test_wall);
    g_test_add_func("/claims/slanted-cushion", test_slanted_cushion);
    g_test_add_func("/claims/corner", test_corner);
    g_test_add_func("/claims/centre-of-mass", test_centre_of_mass);
    g_test_add_func("/claims/cradle", test_cradle);
    g_test_add_func("/claims/one-hits-two", test_one_hits_two);
    g_test_add_func("/claims/sticking", test_sticking);
    g_test_add_func("/claims/pi", test_pi);
    g_test_add_func("/claims/gas", test_gas);
    g_test_add_func("/claims/momentum", test_momentum);
    g_test_add_func("/claims/airbag", test_airbag);
    g_test_add_func("/claims/wagons", test_wagons);
    g_test_add_func("/claims/bullet", test_bullet);
    g_test_add_func("/claims/bounce-or-stick", test_bounce_or_stick);
    g_test_add_func("/claims/skaters", test_skaters);
    g_test_add_func("/claims/junction", test_junction);
    g_test_add_func("/claims/system", test_system);
    return g_test_run();
}
