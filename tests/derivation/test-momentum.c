/* The momentum working: head on, sticking and explosions. */
#include "derivation/calculator.h"
#include "derivation/compare/comparison.h"
#include "derivation/momentum-working.h"
#include "derivation/predict/guess.h"
#include "derivation/proofs/proof.h"
#include "derivation/samples.h"
#include "derivation/what-if/what-if.h"
#include "physics/impact/impact.h"

#define ON_A_LINE ((Style){.digits = DEFAULT_DIGITS, .on_a_line = true})

static BookCollision on_a_line(double m1, double v1, double m2, double v2, double restitution)
{
    return (BookCollision){
        .mass = {m1, m2}, .velocity = {{v1, 0}, {v2, 0}}, .restitution = restitution};
}

static Working *work(BookCollision problem, Law law, double energy)
{
    g_autoptr(Collision) collision = collision_of_problem(problem, vec2(2.5, 1.8));
    collision->contacts->law = law;
    collision->contacts->energy = energy;
    return working_new(collision, 1, 1, ON_A_LINE);
}

static void assert_steps(const Working *working, const char *names)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < working->step_count; i++) {
        g_string_append_printf(found, "%s%s", i > 0 ? " " : "", working->steps[i].name);
    }
    g_assert_cmpstr(found->str, ==, names);
}

static void test_one_is_no_coefficient(void)
{
    g_autoptr(Working) working = work(on_a_line(3, 3, 1, -2, 1), LAW_BOUNCE, 0);
    assert_says(working, "3v₁′ + v₂′ = 7");
    assert_says(working, "3v₁′ + (v₁′ + 5) = 7");
}

static void test_as_a_book_gives_it(void)
{
    g_autoptr(Working) working = work(on_a_line(3, 3, 2, -2, 1), LAW_BOUNCE, 0);
    assert_steps(working, "before momentum bounce solve check");
    static const char *const parts[] = {
        "Take right as positive",
        "m₁v₁ + m₂v₂ = m₁v₁′ + m₂v₂′",
        "3v₁′ + 2v₂′ = 5",
        "v₂′ − v₁′ = v₁ − v₂ = 3 − (−2) = 5 m/s",
        "3v₁′ + 2(v₁′ + 5) = 5",
        "5v₁′ = −5",
        "v₁′ = −5/5 = −1 m/s",
        "v₂′ = v₁′ + 5 = −1 + 5 = 4 m/s",
        "Ball 1 moves at 1 m/s to the left. Ball 2 moves at 4 m/s to the right.",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_says(working, parts[i]);
    }
    g_autoptr(BeforeAfter) table = before_after_new(working, false);
    g_assert_cmpstr(table->rows[1].before[COLUMN_VELOCITY].text, ==, "−2");
    g_assert_cmpstr(table->rows[2].after[COLUMN_MOMENTUM].text, ==, "5");

    g_autoptr(Working) oblique = work(opening_problem(), LAW_BOUNCE, 0);
    assert_steps(oblique, "contact axes split exchange recombine check");
    g_assert_false(working_is_head_on(oblique));
}

static void test_any_line(void)
{
    BookCollision problem = {
        .mass = {1, 1}, .velocity = {{0, -2}}, .normal = -90, .restitution = 1};
    g_autoptr(Working) falling = work(problem, LAW_BOUNCE, 0);
    assert_says(falling, "Take up as positive");
    assert_says(falling, "v₁′ − v₂′ = v₂ − v₁ = 0 − (−2) = 2 m/s");
    assert_says(falling, "Ball 1 comes to rest. Ball 2 moves at 2 m/s downwards.");

    problem.velocity[0] = vec2(3, 4);
    problem.normal = vec2_degrees(vec2(3, 4));
    g_autoptr(Working) slanted = work(problem, LAW_BOUNCE, 0);
    assert_says(slanted, "at 53.13° to the x axis");
    assert_says(slanted, "v₁ = 5 m/s");

    g_autoptr(Working) wall = work(
        (BookCollision){
            .mass = {2}, .velocity = {{-3, 0}}, .wall = true, .normal = 180, .restitution = 0.5},
        LAW_BOUNCE, 0);
    assert_steps(wall, "before bounce check");
    assert_says(wall, "Ball 1 moves at 1.5 m/s to the right.");
    assert_says(wall, "external force, and took 9 kg·m/s");
}

static void test_explosion_marks_only_equal_masses(void)
{
    g_autoptr(Working) skaters = work(on_a_line(60, 0, 40, 0, 0), LAW_EXPLODE, 300);
    const Sweep sweep = what_if_sweep(skaters, what_if_of(skaters), PARAMETER_MASS_RATIO);
    g_assert_cmpuint(sweep.landmark_count, ==, 1);
    g_assert_cmpfloat(sweep.landmarks[0].position, ==, 0.5);
}

static void test_sticking_and_explosion(void)
{
    const BookCollision junction = {
        .mass = {1500, 2500}, .velocity = {{25, 0}, {0, 20}}, .normal = -40};
    g_autoptr(Working) cars = work(junction, LAW_STICK, 0);
    assert_steps(cars, "before momentum solve check");
    g_assert_cmpstr(cars->heading, ==, "Collision 1: balls 1 and 2 stick");
    assert_says(cars, "Ball 1 and ball 2 move together at 15.63 m/s, at 53.13° to the x axis.");
    assert_says(cars, "does not turn");
    assert_says(cars, "480469 J has gone");
    g_autoptr(BeforeAfter) table = before_after_new(cars, false);
    g_assert_null(table->rows[2].after[COLUMN_VELOCITY].text);

    g_autoptr(Working) skaters = work(on_a_line(60, 0, 40, 0, 0), LAW_EXPLODE, 300);
    assert_steps(skaters, "before momentum energy solve check");
    assert_says(skaters, "60v₁′ + 40v₂′ = 0");
    assert_says(skaters, "Ball 1 moves at 2 m/s to the left. Ball 2 moves at 3 m/s to the right.");
    assert_says(skaters, "grown by the 300 J");
}

static void assert_proof_holds(const Working *working)
{
    g_autoptr(Proof) proof = proof_new(working, PROOF_PARTING);
    for (guint i = 0; i < proof->equations->len; i++) {
        const ProofLine *equation = g_ptr_array_index(proof->equations, i);
        assert_near(equation->sides[0], equation->sides[1],
                    1e-6 * (1 + vec2_length(equation->sides[0])));
    }
}

static void test_agrees_with_the_engine(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        BookCollision problem = draw_problem(random, i % 4 == 0 ? 6 : 1);
        const Law law = problem.wall ? LAW_BOUNCE : (Law)(i % 3);
        const Vec2 normal = vec2_polar(1, problem.normal);
        for (int ball = 0; ball < 2 && (law == LAW_BOUNCE || i % 2 == 0); ball++) {
            problem.velocity[ball] = vec2_scale(normal, vec2_dot(problem.velocity[ball], normal));
        }
        problem.velocity[1] = problem.velocity[law != LAW_EXPLODE];
        g_autoptr(Collision) collision = collision_of_problem(problem, vec2(0, 0));
        collision->contacts->law = law;
        collision->contacts->energy = draw_power(random, -1, 2);
        impact_of_one(collision);
        const Style style = {
            .notation = (Notation)(i / 3 % 3), .digits = MIN_DIGITS + i % 7, .on_a_line = true};
        g_autoptr(Working) working = working_new(collision, 1, 1, style);
        g_assert_true(working->by_momentum);
        assert_working_adds_up(working);
        const Participant *first = collision->balls, *last = first + collision->ball_count - 1;
        const double speed = vec2_length(first->before) + vec2_length(last->before) +
                             vec2_distance(first->after, last->after);
        for (uint32_t ball = 0; ball < collision->ball_count; ball++) {
            assert_near(working->collision->balls[ball].after, first[ball].after, 1e-9 * speed);
        }
        if (law == LAW_BOUNCE && !problem.wall && problem.restitution == 1 && i % 4 != 0) {
            assert_proof_holds(working);
        }
    }
}

static void test_bodies_go_by_their_members(void)
{
    Collision *collision = collision_of_problem(on_a_line(2, 3, 5, 0, 1), vec2(1, 1));
    const Rider riders[] = {{2, 1, 0.2, {1.9, 1}}};
    collision->riders = g_memdup2(riders, sizeof riders);
    collision->rider_count = 1;
    for (int line = 0; line < 2; line++) {
        g_autoptr(Working) working = working_new(collision, 1, 1, line ? ON_A_LINE : DEFAULT_STYLE);
        g_assert_cmpstr(working->heading, ==, "Collision 1: balls 1 and 2+3");
        assert_says(working, "Body 2+3 is stuck together");
    }
    collision_free(collision);
}

static void test_three_stick_at_once(void)
{
    Contact contacts[] = {{0, 1, .normal = {1, 0}, .law = LAW_STICK},
                          {1, 2, .normal = {1, 0}, .law = LAW_STICK}};
    Participant balls[] = {{0, 3, 0.5, {0, 0}, {3, 0}, {1, 0}},
                           {1, 1, 0.5, {1, 0}, {0, 0}, {1, 0}},
                           {2, 1, 0.5, {2, 0}, {-4, 0}, {1, 0}}};
    const Collision collision = {
        .contacts = contacts, .contact_count = 2, .balls = balls, .ball_count = 3};
    g_autoptr(Working) working = working_new(&collision, 1, 1, ON_A_LINE);
    assert_working_adds_up(working);
    assert_steps(working, "contact solve check");
    assert_says(working, "(5, 0)/(3 + 1 + 1) = (1, 0) m/s");
    assert_says(working, "19 J has gone");
    g_autoptr(BeforeAfter) table = before_after_new(working, false);
    g_assert_cmpstr(table->rows[2].before[COLUMN_VELOCITY].text, ==, "−4");
}

static void test_what_if(void)
{
    g_autoptr(Working) working = work(on_a_line(3, 3, 2, -2, 1), LAW_BOUNCE, 0);
    WhatIf what_if = what_if_of(working);
    g_assert_null(what_if_get_remark(working, what_if));
    what_if.setting[PARAMETER_AIM] = 30;
    g_autoptr(Working) turned = what_if_new_working(working, what_if);
    g_assert_false(turned->by_momentum);

    what_if.setting[PARAMETER_RESTITUTION] = 0;
    assert_holds(what_if_get_remark(working, what_if), "Choose “Stick together”");
    what_if.stick = true;
    g_autoptr(Working) stuck = what_if_new_working(working, what_if);
    assert_near(stuck->collision->balls[1].after, vec2(1, 0), 1e-15);
    assert_holds(stuck->heading, "stick");
    g_autoptr(GPtrArray) lines = what_if_list_lines(stuck);
    g_assert_cmpstr(((Line *)lines->pdata[0])->result, ==, "(1, 0)");
    const Sweep sweep = what_if_sweep(working, what_if, PARAMETER_AIM);
    g_assert_cmpfloat_with_epsilon(sweep.samples[3].energy_lost, 15 / 17.5, 1e-12);
}

static void test_any_two_kinds_compare(void)
{
    Working *workings[] = {
        work(on_a_line(1, 2, 1, 0, 1), LAW_BOUNCE, 0),
        work(on_a_line(3, 2, 1, 0, 1), LAW_BOUNCE, 0),
        work(on_a_line(3, 2, 1, 1, 0), LAW_BOUNCE, 0),
        work(on_a_line(3, 2, 1, 0, 0), LAW_STICK, 0),
        work(on_a_line(3, 1, 1, 1, 0), LAW_EXPLODE, 6),
        work(opening_problem(), LAW_BOUNCE, 0),
        work(opening_problem(), LAW_STICK, 0),
        work((BookCollision){.mass = {2}, .velocity = {{3, 0}}, .wall = true}, LAW_BOUNCE, 0),
    };
    static const char *const says[] = {"swap", "keeps 50\u00a0% of its speed", "share one velocity",
                                       "25\u00a0% of the kinetic", "impulse of 3 N·s"};
    for (size_t i = 0; i < G_N_ELEMENTS(workings); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(workings); j++) {
            g_autoptr(Comparison) comparison = comparison_new(workings[i], workings[j], false);
            const ComparisonSide *side = &comparison->sides[0];
            assert_holds(side->sentence, i < G_N_ELEMENTS(says) && j == 1 ? says[i] : "");
            assert_line_adds_up(g_ptr_array_index(side->lines, 0), DEFAULT_DIGITS);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(workings); i++) {
        working_free(workings[i]);
    }
}

/* `law` is GUESS_LAW_COUNT for a guess that is to be praised. */
static void assert_judged(const Working *working, double first, double second, GuessLaw law,
                          const char *says)
{
    g_autoptr(Verdict) verdict = guess_judge_velocities(working, (Vec2[]){{first, 0}, {second, 0}});
    g_assert_true(verdict->right == (law == GUESS_LAW_COUNT));
    assert_holds(verdict->right ? verdict->headline : verdict->broken[law], says);
}

static void test_guesses(void)
{
    g_autoptr(Working) heavy = work(on_a_line(1, 5, 25, 0, 1), LAW_BOUNCE, 0);
    assert_judged(heavy, -5, 0, GUESS_MOMENTUM, "have −5 kg·m/s in all, but there was 5");
    assert_judged(heavy, -4.6, 0.4, GUESS_LAW_COUNT, "Well predicted");

    g_autoptr(Working) alike = work(on_a_line(1, 5, 1.15, 0, 1), LAW_BOUNCE, 0);
    assert_judged(alike, 0.1, 5, GUESS_MOMENTUM, "5.85");
    assert_judged(alike, 0.05, 4.6, GUESS_SIGN, "ball 1 leaves at −0.349 m/s");

    g_autoptr(Working) stuck = work(on_a_line(1, 4, 1, 0, 0), LAW_STICK, 0);
    assert_judged(stuck, 1, 3, GUESS_STICKING, "one velocity");
    assert_judged(stuck, 2, 2, GUESS_LAW_COUNT, "Well predicted");

    g_autoptr(Working) skaters = work(on_a_line(60, 0, 40, 0, 0), LAW_EXPLODE, 300);
    assert_judged(skaters, -4, 6, GUESS_ENERGY, "leaves 300 J");
    assert_judged(skaters, -2, 3, GUESS_LAW_COUNT, "Well predicted");
}

static void test_no_praise_for_a_broken_law(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int praised = 0;
    for (int i = 0; i < 200; i++) {
        const double mass = draw_power(random, -2, 2);
        g_autoptr(Working) working =
            work(on_a_line(1, 5, mass, 0, g_rand_double(random)), LAW_BOUNCE, 0);
        const Participant *balls = working->collision->balls;
        const Vec2 guess[] = {{balls[0].after.x + g_rand_double_range(random, -0.5, 0.5), 0},
                              {balls[1].after.x + g_rand_double_range(random, -0.5, 0.5), 0}};
        g_autoptr(Verdict) verdict = guess_judge_velocities(working, guess);
        if (verdict->right) {
            praised++;
            g_assert_cmpfloat_with_epsilon(guess[0].x + mass * guess[1].x, 5, 1);
            g_assert_true(guess[0].x * balls[0].after.x > 0 && guess[1].x > 0);
        }
    }
    g_assert_cmpint(praised, >, 20);
}

static void test_the_shown_rounding_is_right(void)
{
    g_autoptr(Collision) collision = collision_of_problem(on_a_line(1, 1.34, 2, 0, 1), vec2(1, 2));
    for (int digits = 2; digits <= 4; digits += 2) {
        g_autoptr(Working) working = working_new(collision, 1, 1, (Style){.digits = digits});
        const Section *section = g_ptr_array_index(working->steps[STEP_SPLIT].sections, 0);
        g_assert_cmpint(guess_judge_value(section->lines->pdata[0], vec2(1.3, 0)), ==,
                        digits == 2 ? VALUE_RIGHT : VALUE_CLOSE);
        g_assert_cmpint(guess_judge_value(section->lines->pdata[0], vec2(1.4, 0)), ==, VALUE_CLOSE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/momentum/book", test_as_a_book_gives_it);
    g_test_add_func("/momentum/any-line", test_any_line);
    g_test_add_func("/momentum/stick-and-explode", test_sticking_and_explosion);
    g_test_add_func("/momentum/engine", test_agrees_with_the_engine);
    g_test_add_func("/momentum/bodies", test_bodies_go_by_their_members);
    g_test_add_func("/momentum/three-stick", test_three_stick_at_once);
    g_test_add_func("/momentum/what-if", test_what_if);
    g_test_add_func("/momentum/compare", test_any_two_kinds_compare);
    g_test_add_func("/marking/guesses", test_guesses);
    g_test_add_func("/marking/no-praise", test_no_praise_for_a_broken_law);
    g_test_add_func("/marking/rounding", test_the_shown_rounding_is_right);
    g_test_add_func("/momentum/one-is-no-coefficient", test_one_is_no_coefficient);
    g_test_add_func("/momentum/explosion-marks", test_explosion_marks_only_equal_masses);
    return g_test_run();
}
