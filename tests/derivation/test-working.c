/* The lines and sentences of particular collisions. */
#include "derivation/calculator.h"
#include "derivation/derive.h"
#include "derivation/predict/guess.h"
#include "derivation/samples.h"
#include "problem/book-collision.h"

static void test_opening_scene(void)
{
    static const char *const lines[] = {
        "d = √(Δx² + Δy²) = √(0.4² + 0.3²) = 0.5 m",
        "k = Δy/Δx = 0.3/0.4 = 0.75",
        "v₁ₜ = v₁ · t = 2.5 × (−0.6) + 0 × 0.8 = −1.5 m/s",
        "v₁⊥ = v₁ − v₁∥ = (2.5, 0) − (1.6, 1.2) = (0.9, −1.2) m/s",
        "= ((3 − 1) × 2 + 2 × 1 × (−1))/(3 + 1) = 0.5 m/s",
        "v₂′ = v₂∥′ + v₂⊥ = (2.8, 2.1) + (0.3, −0.4) = (3.1, 1.7) m/s",
        "E′ = E₁′ + E₂′ = 3.75 + 6.25 = 10 J",
        "≈ 1.581 m/s",
        "φ₁′ = tan⁻¹(v₁y′/v₁x′) = tan⁻¹(−0.9/1.3) ≈ −34.7°",
    };
    g_autoptr(Working) working = scene_working(opening_problem(), style_of(METHOD_BOTH));
    g_assert_cmpstr(working->heading, ==, "Collision 1: balls 1 and 2");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        assert_says(working, lines[i]);
    }
}

static void test_forms(void)
{
    static const struct {
        BookCollision problem;
        const char *says;
    } cases[] = {
        {{.mass = {2, 2}, .velocity = {{3, 1}, {1, 0}}, .restitution = 1}, "v₁ₙ′ = v₂ₙ = 1 m/s"},
        {{.mass = {3, 1}, .velocity = {{2, 1}}, .restitution = 1}, "Ball 2 is at rest"},
        {{.mass = {3, 1}, .velocity = {{0, 1}, {-1, 0}}, .restitution = 1}, "Ball 1 has no normal"},
        {{.mass = {1, 1}, .velocity = {{2, 2}}, .normal = 45, .restitution = 1}, "is head-on"},
        {{.mass = {1, 1}, .velocity = {{2, 2}}, .normal = 45, .restitution = 1}, "stops dead"},
        {{.mass = {1, 1}, .velocity = {{2, 1}}}, "they do not stick"},
        {{.mass = {1, 1}, .velocity = {{2, 0}}}, "they stay together"},
        {{.mass = {1, 1}, .velocity = {{2, 0}}, .restitution = 0.5}, "0.75 J has gone"},
        {{.mass = {2, 1}, .velocity = {{1, 2}}, .normal = 90}, "A vertical line has no slope"},
        {{.mass = {2, 1}, .velocity = {{1, 2}}, .normal = 90}, "does not mean “after”"},
        {{.mass = {2, 1}, .velocity = {{1, 2}}, .normal = 89.99}, "so steep that its slope, 5730"},
        {{.mass = {2}, .velocity = {{3, 1}}, .wall = true, .restitution = 1}, "missing 12 kg·m/s"},
        {{.mass = {2}, .velocity = {{3, 1}}, .wall = true}, "slides along the wall"},
        {{.mass = {1e30, 1e-30}, .velocity = {{1, 0}}, .restitution = 1}, "(−2 × 10⁻³⁰, 0) N·s"},
        {{.mass = {1e30, 1e-30}, .velocity = {{1, 0}}}, "5 × 10⁻³¹ J has gone"},
        {{{1e30, 1e-30}, {{1, 0}}, .normal = 45, .restitution = 1}, "(1, −1 × 10⁻⁶⁰) m/s"},
        {{{1e6, 1e-6}, {{1, 0}}, .normal = 17, .restitution = 1}, "(1 × 10⁶, 0) kg·m/s\n    E ="},
        {{.mass = {1, 1.004}, .velocity = {{1, 0}}, .restitution = 1}, "≈ −0.001996 m/s"},
        {{.mass = {1, 1}, .velocity = {{2, -1}}, .restitution = 1}, "φ₁′ = −90°"},
        {{.mass = {1, 3}, .velocity = {{2, -1}}, .restitution = 1}, "(−1/−1) − 180° = −135°"},
        {{.mass = {1, 1}, .velocity = {{2, 0}}, .restitution = 2.0 / 3},
         "part at e ≈ 0.6667 times"},
        {{.mass = {1, 1}, .velocity = {{2, 0}}, .restitution = 0.12345},
         "part at e = 0.12345 times"},
        {{{1.23456, 9876543}, {{2.54321, 0}}, .restitution = 1}, "m₁ = 1.23456 kg"},
        {{{1.23456, 9876543}, {{2.54321, 0}}, .restitution = 1}, "m₁v₁ = 1.23456 × (2.54321, 0) ≈"},
        {{{1.23456, 9876543}, {{2.54321, 0}}, .restitution = 1}, "/(1.23456 + 9.876543 × 10⁶)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Working) working = scene_working(cases[i].problem, style_of(METHOD_BOTH));
        assert_says(working, cases[i].says);
        assert_working_adds_up(working);
    }
}

static const Maths *summary_of(const Working *working, StepId step, guint section)
{
    return ((const Section *)g_ptr_array_index(working->steps[step].sections, section))->summary;
}

static void test_summaries(void)
{
    g_autoptr(Working) working = scene_working(opening_problem(), DEFAULT_STYLE);
    assert_reads(summary_of(working, STEP_RECOMBINE, 2),
                 "|v₁′| ≈ 1.581 m/s,   φ₁′ ≈ −34.7°,   |v₂′| ≈ 3.536 m/s,   φ₂′ ≈ 28.74°");
    assert_reads(summary_of(working, STEP_CHECK, 0),
                 "J₁ = (−3.6, −2.7) N·s,   J₂ = (3.6, 2.7) N·s");
}

static void test_notations_and_numbers(void)
{
    static const char *const labels[][2] = {{"v₁₂ₙ = −1", "v₁₂′ = (3,1; 1,7)"},
                                            {"u₁₂ₙ = −1", "v₁₂ = (3,1; 1,7)"},
                                            {"v₁₂ₙ,i = −1", "v₁₂f = (3,1; 1,7)"}};
    g_autoptr(Collision) collision = collision_of_problem(opening_problem(), vec2(1, 1));
    collision->contacts->b = collision->balls[1].ball = 11;
    for (Notation notation = NOTATION_PRIME; notation <= NOTATION_IF; notation++) {
        const Style style = {METHOD_VECTOR, notation, DEFAULT_DIGITS, .decimal_comma = true};
        g_autoptr(Working) working = working_new(collision, 1, 1, style);
        g_autoptr(Maths) part =
            working_dup_label(working, quantity_id(QUANTITY_NORMAL_PART, 12, false));
        g_autoptr(Maths) after =
            working_dup_label(working, quantity_id(QUANTITY_VELOCITY, 12, true));
        assert_reads(part, labels[notation][0]);
        assert_reads(after, labels[notation][1]);
    }
}

static void test_labels(void)
{
    static const struct {
        Method method;
        QuantityId quantity;
        const char *label;
    } cases[] = {
        {METHOD_VECTOR, {QUANTITY_MASS, 1, false}, "m₁ = 3"},
        {METHOD_VECTOR, {QUANTITY_DISTANCE, 0, false}, "d = 0.5"},
        {METHOD_VECTOR, {QUANTITY_VELOCITY_CHANGE, 1, false}, "Δv₁ = (−1.2, −0.9)"},
        {METHOD_VECTOR, {QUANTITY_IMPULSE, 0, false}, "J = 4.5"},
        {METHOD_VECTOR, {QUANTITY_MOMENTUM, 0, true}, "p′ = (7, −1)"},
        {METHOD_VECTOR, {QUANTITY_ENERGY_LOST, 0, false}, "Elost = 0"},
        {METHOD_SLOPE, {QUANTITY_NORMAL, 0, false}, "n = (0.8, 0.6)"},
        {METHOD_SLOPE, {QUANTITY_NORMAL_PART, 2, true}, "v₂∥′ = (2.8, 2.1)"},
        {METHOD_SLOPE, {QUANTITY_TANGENT_PART, 1, true}, "v₁⊥′ = (0.9, −1.2)"},
        {METHOD_BOTH, {QUANTITY_SLOPE, 0, false}, "k = 0.75"},
        {METHOD_BOTH, {QUANTITY_NORMAL_PART, 2, true}, "v₂ₙ′ = 3.5"},
        {METHOD_BOTH, {QUANTITY_TANGENT_PART, 1, true}, "v₁ₜ′ = −1.5"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Working) working = scene_working(opening_problem(), style_of(cases[i].method));
        g_autoptr(Maths) label = working_dup_label(working, cases[i].quantity);
        assert_reads(label, cases[i].label);
        g_assert_null(working_dup_label(working, quantity_id(QUANTITY_MASS, 3, false)));
    }
}

static void test_before_after(void)
{
    g_autoptr(Working) working = scene_working(opening_problem(), DEFAULT_STYLE);
    g_autoptr(BeforeAfter) before_after = before_after_new(working, false);
    g_autoptr(BeforeAfter) polar = before_after_new(working, true);
    g_assert_cmpuint(before_after->row_count, ==, 3);
    g_assert_cmpstr(before_after->rows[0].after[COLUMN_VELOCITY].text, ==, "(1.3, −0.9)");
    g_assert_cmpint(before_after->rows[0].after[COLUMN_VELOCITY].known_at, ==, ROLE_ANSWER);
    g_assert_null(before_after->rows[2].before[COLUMN_VELOCITY].text);
    g_assert_cmpstr(before_after->rows[2].after[COLUMN_ENERGY].text, ==, "10");
    g_assert_cmpstr(polar->rows[1].before[COLUMN_VELOCITY].text, ==, "1.118 at −116.6°");
}

static void test_stepped(void)
{
    static const struct {
        double distance, speed;
        const char *says;
    } cases[] = {{0.45, 1, "overlap by 0.05 m"},
                 {0.52, 1, "still 0.02 m apart"},
                 {0.45, -1, "back into each other"},
                 {0, 1, "The centres coincide"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BookCollision problem = {
            .mass = {1, 2}, .velocity = {{cases[i].speed, 0}}, .restitution = 1};
        g_autoptr(Collision) collision = collision_of_problem(problem, vec2(1, 1));
        collision->stepped = true;
        collision->balls[1].position.x = 1 + cases[i].distance;
        g_autoptr(Working) working = working_new(collision, 1, 1, style_of(METHOD_BOTH));
        assert_says(working, cases[i].says);
        assert_working_adds_up(working);
    }
}

static void test_settling(void)
{
    BookCollision problem = opening_problem();
    problem.restitution = 0;
    g_autoptr(Collision) collision = collision_of_problem(problem, vec2(1, 1));
    collision->settling = true;
    g_autoptr(Working) working = working_new(collision, 1, 1, DEFAULT_STYLE);
    assert_says(working, "goes straight to where they lead");
}

static void test_refusals(void)
{
    static const BookCollision not_closing[] = {
        {.mass = {1, 1}, .velocity = {{1, 0}, {2, 0}}},
        {.mass = {1}, .velocity = {{1, 0}}, .wall = true, .normal = 90},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(not_closing); i++) {
        g_assert_null(working_new_for_book(&not_closing[i], NULL, DEFAULT_STYLE));
    }
}

enum { LONG_ROW = 1000 };

/* The first ball runs into a touching row, and all share its momentum. */
static Collision *row_of(uint32_t count)
{
    Contact contacts[LONG_ROW];
    Participant balls[LONG_ROW];
    for (uint32_t i = 0; i < count; i++) {
        balls[i] = (Participant){i, 1, 0.5, {i, 0}, {i == 0 ? count : 0, 0}, {1, 0}};
        contacts[i] = (Contact){.a = i, .b = i + 1, .normal = {1, 0}, .impulse = count - 1 - i};
    }
    return collision_copy(&(Collision){
        .contacts = contacts, .contact_count = count - 1, .balls = balls, .ball_count = count});
}

static void test_several(void)
{
    g_autoptr(Collision) three = row_of(3);
    g_autoptr(Working) few = working_new(three, 2, 1, DEFAULT_STYLE);
    g_assert_cmpstr(few->heading, ==, "Collision 2: balls 1, 2 and 3");
    assert_says(few, "convention");
    assert_says(few, "the least of the contacts’ restitutions");
    assert_says(few, "= 2 × (1, 0) − 1 × (1, 0) = (1, 0) N·s");
    assert_says(few, "3 J has gone");

    Contact contacts[] = {{0, 1, WALL_NONE, .normal = {1, 0}, 0, .impulse = 1},
                          {2, 3, WALL_NONE, .normal = {1, 0}, 0, .impulse = 1}};
    Participant balls[4];
    for (uint32_t i = 0; i < G_N_ELEMENTS(balls); i++) {
        balls[i] = (Participant){i, 1, 0.5, {i, 0}, {i % 2 == 0 ? 2 : 0, 0}, {1, 0}};
    }
    const Collision two_pairs = {
        .contacts = contacts, .contact_count = 2, .balls = balls, .ball_count = 4};
    g_autoptr(Working) apart = working_new(&two_pairs, 2, 1, DEFAULT_STYLE);
    assert_says(apart, "each is an ordinary collision");

    g_autoptr(Collision) thousand = row_of(LONG_ROW);
    g_autoptr(Working) many = working_new(thousand, 2, 1, DEFAULT_STYLE);
    g_autofree char *text = transcript_of(many, NULL, NULL, TRANSCRIPT_TEXT);
    assert_holds(text, "p′ = (1000, 0) kg·m/s");
    assert_holds(text, "988 more balls");
    g_assert_cmpuint(strlen(text), <, 6000);

    g_autoptr(Working) collapse = working_new(three, 2, 500, DEFAULT_STYLE);
    g_assert_cmpint(collapse->kind, ==, WORKING_COLLAPSE);
    assert_says(collapse, "500");
    assert_says(collapse, "move on together");

    g_autofree char *jam = working_dup_jam_message(thousand, NULL);
    assert_holds(jam, "Balls 1 to 1000 are jammed");
}

static void test_several_find_what_is_sought(void)
{
    g_autoptr(Collision) three = row_of(3);
    const Brief brief = {.sought = SOUGHT_MOMENTUM | SOUGHT_IMPULSE | SOUGHT_FORCE | SOUGHT_ENERGY};
    for (uint64_t rounds = 1; rounds <= 2; rounds++) {
        const Entry entry = {.rounds = rounds, .number = 1, .collision = three};
        g_autoptr(Working) working =
            working_new_for_entry(&entry, three, NULL, DEFAULT_STYLE, brief, 0);
        assert_says(working, "Answer");
        assert_says(working, "J₃ = m₃(v₃′ − v₃)");
        assert_working_adds_up(working);
    }
}

static void test_several_at_every_level(void)
{
    for (unsigned unmet = 0; unmet < 1U << IDEA_COUNT; unmet++) {
        Style style = DEFAULT_STYLE;
        style.unmet = unmet;
        g_autoptr(Collision) row = row_of(unmet % 3 == 0 ? 3 : unmet % 3 == 1 ? 6 : 14);
        for (uint64_t rounds = 1; rounds <= 2; rounds++) {
            g_autoptr(Working) working = working_new(row, 1, rounds, style);
            g_autofree char *text = transcript_of(working, NULL, NULL, TRANSCRIPT_TEXT);
            assert_holds(text, "p′ = ");
            g_assert_cmpint(strstr(text, "E′ = ") != NULL, ==, style_has_met(&style, IDEA_ENERGY));
        }
    }
}

static void test_collapse_against_a_wall(void)
{
    Contact contacts[] = {{0, 1, WALL_NONE, .normal = {1, 0}, 1, .impulse = 1000},
                          {0, 0, WALL_LEFT, .normal = {-1, 0}, 1, .impulse = 1004}};
    Participant balls[] = {{0, 1, 0.2, {0.2, 2}, {-4, 0}, {0, 0}},
                           {1, 1000, 0.5, {0.9, 2}, {-1, 0}, {0, 0}}};
    Collision collision = {1, true, false, contacts, 2, balls, .ball_count = 2};
    const Entry entry = {.rounds = 3000, .number = 5, .last_number = 1504, .collision = &collision};
    g_autoptr(Working) stopped =
        working_new_for_entry(&entry, &collision, NULL, DEFAULT_STYLE, (Brief){0}, 0);
    g_assert_cmpstr(stopped->heading, ==, "Collisions 5 to 1504: balls 1 and 2 settle");
    assert_says(stopped, "The balls stop.");
    assert_says(stopped, "v₂′ = (0, 0) m/s");
    assert_working_adds_up(stopped);

    balls[0].before.y = balls[0].after.y = 0.001;
    g_autoptr(Working) sliding = working_new(&collision, 5, 3000, DEFAULT_STYLE);
    assert_says(sliding, "no closing speed left");
    assert_says(sliding, "v₁′ = (0, 0.001) m/s");
}

static void test_corner_needs_no_convention(void)
{
    Contact contacts[] = {{0, 0, WALL_RIGHT, .normal = {1, 0}, 1, 2, 0},
                          {0, 0, WALL_TOP, .normal = {0, 1}, 1, 4, 0}};
    Participant ball = {0, 1, 0.3, {5.7, 3.7}, {1, 2}, {-1, -2}};
    g_autoptr(Working) working = working_new(
        &(Collision){1, false, false, contacts, 2, &ball, 1, NULL, 0}, 0, 1, DEFAULT_STYLE);
    assert_holds(working->steps[1].text, "each bounces its own");

    g_autoptr(Verdict) verdict = guess_judge_velocities(working, &(Vec2){-2.1, -0.7});
    assert_holds(verdict->broken[GUESS_REBOUND], "part at 0.7 m/s");
    assert_holds(verdict->broken[GUESS_REBOUND], "closing speed is 2 m/s");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/working/opening-scene", test_opening_scene);
    g_test_add_func("/working/forms", test_forms);
    g_test_add_func("/working/notations", test_notations_and_numbers);
    g_test_add_func("/working/labels", test_labels);
    g_test_add_func("/working/ledger", test_before_after);
    g_test_add_func("/working/stepped", test_stepped);
    g_test_add_func("/working/settling", test_settling);
    g_test_add_func("/working/refusals", test_refusals);
    g_test_add_func("/working/several", test_several);
    g_test_add_func("/working/several-at-every-level", test_several_at_every_level);
    g_test_add_func("/working/several-sought", test_several_find_what_is_sought);
    g_test_add_func("/working/summaries", test_summaries);
    g_test_add_func("/working/burst-against-a-wall", test_collapse_against_a_wall);
    g_test_add_func("/working/corner", test_corner_needs_no_convention);
    return g_test_run();
}
