/* Proofs, comparisons, guesses, what-ifs and answers in words. */
#include "derivation/calculator.h"
#include "derivation/compare/comparison.h"
#include "derivation/derive.h"
#include "derivation/predict/guess.h"
#include "derivation/proofs/proof.h"
#include "derivation/samples.h"
#include "derivation/what-if/what-if.h"
#include "export/text/transcript.h"
#include "problem/book-collision.h"
#include "working/prose.h"

static void append_marked(GString *out, const Maths *maths)
{
    if (maths != NULL && maths->marked) {
        g_autofree char *text = maths_to_text(maths);
        g_string_append_printf(out, "[%s]", text);
    }
    for (guint i = 0; maths != NULL && i < maths_child_count(maths); i++) {
        append_marked(out, maths_child(maths, i));
    }
}

static void assert_marks(const Maths *maths, const char *want)
{
    g_autoptr(GString) marks = g_string_new(NULL);
    append_marked(marks, maths);
    g_assert_cmpstr(marks->str, ==, want);
}

static void test_proofs_hold(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 60; i++) {
        const BookCollision problem = draw_problem(random, 1);
        g_autoptr(Working) working = scene_working(problem, style_of(i % 3));
        for (ProofId id = problem.wall ? PROOF_PROJECTION : PROOF_LAW; id <= PROOF_PROJECTION;
             id++) {
            g_autoptr(Proof) proof = proof_new(working, id);
            g_assert_cmpuint(proof->equations->len, >=, 7);
            for (guint j = 0; j < proof->equations->len; j++) {
                const ProofLine *equation = g_ptr_array_index(proof->equations, j);
                assert_near(equation->sides[0], equation->sides[1], 1e-11);
                g_assert_cmpint(equation->number, ==, j + 1);
            }
        }
    }
}

static void test_proof_forms(void)
{
    g_autoptr(Working) working = scene_working(opening_problem(), DEFAULT_STYLE);
    g_autoptr(Proof) proof = proof_new(working, PROOF_LAW);
    const ProofLine *sixth = g_ptr_array_index(proof->equations, 5);
    g_assert_cmpint(sixth->number, ==, 6);
    assert_reads(sixth->numbers, "1 × 3.5 = 3 × 2 + 1 × (−1) − 3 × 0.5 = 3.5");
    assert_marks(sixth->symbols, "[m₁v₁ₙ′]");

    g_autoptr(Proof) projection = proof_new(working, PROOF_PROJECTION);
    g_autofree char *opening = prose_to_pango(projection->opening, "#000000", "#000000");
    assert_holds(opening, "vector <b>b</b>");
}

static void test_comparison(void)
{
    BookCollision problem = opening_problem();
    problem.velocity[1] = vec2(0, 0);
    g_autoptr(Working) heavy = scene_working(problem, DEFAULT_STYLE);
    problem.mass[0] = 1;
    g_autoptr(Working) equal = scene_working(problem, DEFAULT_STYLE);
    g_autoptr(Comparison) comparison = comparison_new(equal, heavy, false);
    const ComparisonSide *sides = comparison->sides;

    assert_holds(sides[0].sentence, "right angle");
    assert_holds(sides[1].sentence, "heavy one keeps 50\u00a0%");
    g_assert_cmpstr(sides[0].angle_text, ==, "90°");
    g_assert_cmpstr(sides[1].angle_text, ==, "56.3°");
    g_assert_cmpstr(sides[0].energy_passed_text, ==, "64\u00a0%");
    g_assert_cmpstr(sides[1].energy_passed_text, ==, "48\u00a0%");
    assert_marks(((Line *)sides[0].lines->pdata[0])->maths, "[1][1][0]");
    assert_marks(((Line *)sides[1].lines->pdata[1])->maths, "[3][3][3]");
    g_assert_false(sides[0].before_after->rows[0].before[COLUMN_VELOCITY].marked);
    g_assert_true(sides[0].before_after->rows[0].after[COLUMN_VELOCITY].marked);
    g_assert_true(sides[0].angle_differs && sides[1].energy_passed_differs);

    g_autoptr(Comparison) alike = comparison_new(equal, equal, false);
    g_assert_false(alike->sides[0].angle_differs || alike->sides[1].energy_passed_differs);
}

static void test_comparison_of_restitutions(void)
{
    BookCollision problem = opening_problem();
    g_autoptr(Working) elastic = scene_working(problem, DEFAULT_STYLE);
    problem.restitution = 0.5;
    g_autoptr(Working) lossy = scene_working(problem, DEFAULT_STYLE);
    g_autoptr(Comparison) comparison = comparison_new(elastic, lossy, false);
    assert_holds(comparison->sides[0].sentence, "no kinetic energy is lost");
    assert_holds(comparison->sides[1].sentence, "part at 50\u00a0%");
}

static void test_comparison_of_engines(void)
{
    static const struct {
        Vec2 apart;
        const char *says;
    } cases[] = {
        {{0.3, 0.8 / 3},
         "late: the balls overlap by 0.0986 m, and the line of centres is 4.8° off"},
        {{0.6, 0}, "early: the balls are 0.1 m apart, and the line of centres is 36.9° off"},
        {{0.36, 0.27}, "overlap by 0.05 m: this engine looks only once a frame"},
        {{-0.4, 0}, "already parting"},
    };
    g_autoptr(Working) exact = scene_working(opening_problem(), DEFAULT_STYLE);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Collision) collision = collision_of_problem(opening_problem(), vec2(0, 0));
        collision->stepped = true;
        collision->balls[1].position = cases[i].apart;
        collision->contacts->normal = vec2_unit(cases[i].apart);
        g_autoptr(Working) stepped = working_new(collision, 1, 1, DEFAULT_STYLE);
        g_autoptr(Comparison) comparison = comparison_new(exact, stepped, false);
        g_autofree char *sentence = prose_to_text(comparison->sides[1].sentence);
        assert_holds(comparison->sides[0].sentence, "the very instant of contact");
        assert_holds(sentence, cases[i].says);
    }
}

static void test_only_the_component_that_differs(void)
{
    BookCollision problem = opening_problem();
    g_autoptr(Working) one = scene_working(problem, DEFAULT_STYLE);
    problem.velocity[0].y = 1;
    g_autoptr(Working) other = scene_working(problem, DEFAULT_STYLE);
    comparison_free(comparison_new(one, other, false));
    const Section *split = g_ptr_array_index(other->steps[STEP_SPLIT].sections, 0);
    assert_marks(((Line *)split->lines->pdata[0])->maths, "[1][2.6]");
}

static void test_any_two_compare(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 30; i++) {
        g_autoptr(Working) left = scene_working(draw_problem(random, 2), style_of(i % 3));
        g_autoptr(Working) right = scene_working(draw_problem(random, 2), style_of(i % 3));
        g_autoptr(Comparison) comparison = comparison_new(left, right, false);
        const ComparisonSide *side = &comparison->sides[0];
        g_assert_cmpuint(side->lines->len, ==, left->collision->ball_count);
        for (guint ball = 0; ball < side->lines->len; ball++) {
            const Line *line = g_ptr_array_index(side->lines, ball);
            assert_line_adds_up(line, DEFAULT_DIGITS);
            g_assert_cmpfloat_with_epsilon(line->value[0], side->outcome.normal_part[ball], 1e-11);
        }
    }
}

static guint broken_laws(const Working *working, Vec2 first, Vec2 second)
{
    g_autoptr(Verdict) verdict = guess_judge_velocities(working, (Vec2[]){first, second});
    guint laws = 0;
    for (GuessLaw law = 0; law < GUESS_LAW_COUNT; law++) {
        laws |= (guint)(verdict->broken[law] != NULL) << law;
    }
    g_assert_true(verdict->right == (laws == 0));
    return laws;
}

static void test_guesses(void)
{
    const BookCollision problem = {.mass = {1, 1}, .velocity = {{2, 1}}, .restitution = 1};
    g_autoptr(Working) working = scene_working(problem, DEFAULT_STYLE);
    g_assert_cmpuint(broken_laws(working, vec2(0.1, 1.1), vec2(1.9, 0)), ==, 0);
    g_assert_cmpuint(broken_laws(working, vec2(2, 1), vec2(0, 0)), ==, 1U << GUESS_PASSING);
    g_assert_cmpuint(broken_laws(working, vec2(0, 0), vec2(2, 1)), ==, 1U << GUESS_TANGENT);
    g_assert_cmpuint(broken_laws(working, vec2(-2, 1), vec2(0, 0)), ==, 1U << GUESS_MOMENTUM);
    g_assert_cmpuint(broken_laws(working, vec2(1, 1), vec2(1, 0)), ==, 1U << GUESS_ENERGY);

    g_autoptr(Verdict) both = guess_judge_velocities(working, (Vec2[]){{0, 0}, {2, 1}});
    g_autoptr(Verdict) second = guess_judge_velocities(working, (Vec2[]){{0, 1}, {2, 1}});
    assert_holds(both->broken[GUESS_TANGENT], "balls 1 and 2");
    assert_holds(second->broken[GUESS_TANGENT], "Ball 2’s");

    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 100; i++) {
        g_autoptr(Working) any = scene_working(draw_problem(random, 2), DEFAULT_STYLE);
        const Participant *first = any->collision->balls;
        const Vec2 slip =
            vec2_polar(draw_power(random, -2, 0), g_rand_double_range(random, 0, 360));
        broken_laws(any, vec2_add(first->after, slip), first[any->collision->ball_count - 1].after);
    }
}

static void test_typed_guesses(void)
{
    g_autoptr(Working) working = scene_working(opening_problem(), DEFAULT_STYLE);
    const Section *section = g_ptr_array_index(working->steps[STEP_SPLIT].sections, 0);
    const Line *line = g_ptr_array_index(section->lines, 1);
    g_autoptr(Maths) question = guess_dup_question(line);
    assert_reads(question, "v₁ₜ = ? m/s");
    g_assert_cmpint(guess_judge_value(line, vec2(-1.5, 0)), ==, VALUE_RIGHT);
    g_assert_cmpint(guess_judge_value(line, vec2(-1.47, 0)), ==, VALUE_CLOSE);
    g_assert_cmpint(guess_judge_value(line, vec2(1.5, 0)), ==, VALUE_WRONG_SIGN);
    g_assert_cmpint(guess_judge_value(line, vec2(2, 0)), ==, VALUE_WRONG);

    char shown[] = "(-0.2, 11)";
    const Line steep = {.value = {-0.2, 11}, .is_vector = true, .result = shown};
    g_assert_cmpint(guess_judge_value(&steep, vec2(-0.2, 11.05)), ==, VALUE_RIGHT);
    g_assert_cmpint(guess_judge_value(&steep, vec2(-0.25, 11)), ==, VALUE_WRONG);
    g_assert_cmpint(guess_judge_value(&steep, vec2(0.2, 11)), ==, VALUE_WRONG_SIGN);
}

static void test_what_if(void)
{
    g_autoptr(Working) working = scene_working(opening_problem(), DEFAULT_STYLE);
    WhatIf what_if = what_if_of(working);
    g_autoptr(Working) same = what_if_new_working(working, what_if);
    g_assert_cmpmem(&same->collision->balls[1].after, sizeof(Vec2),
                    &working->collision->balls[1].after, sizeof(Vec2));

    /* The normal parts are 2 and −1: a ball bounces off a far heavier one as off a moving wall. */
    const Sweep sweep = what_if_sweep(working, what_if, PARAMETER_MASS_RATIO);
    const Vec2 marked[] = {{-4, -1}, {-1, 2}, {2, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(marked); i++) {
        const double *parts = sweep.landmarks[i].outcome.normal_part;
        assert_near(vec2(parts[0], parts[1]), marked[i], 1e-12);
        g_assert_cmpfloat(sweep.landmarks[i].position, ==, (double)i / 2);
    }
    what_if.setting[PARAMETER_AIM] = 0;
    g_autoptr(Working) head_on = what_if_new_working(working, what_if);
    assert_near(head_on->collision->contacts->normal, vec2_unit(vec2(3, 1)), 1e-12);
}

static void test_parameters_name_their_balls(void)
{
    g_autoptr(Collision) collision = collision_of_problem(opening_problem(), vec2(1, 1));
    collision->contacts->b = collision->balls[1].ball = 4;
    g_autoptr(Working) pair = working_new(collision, 1, 1, DEFAULT_STYLE);
    g_autoptr(Working) wall = scene_working(
        (BookCollision){.mass = {1}, .velocity = {{1, 1}}, .wall = true}, DEFAULT_STYLE);
    g_autofree char *ratio = parameter_dup_explanation(pair, PARAMETER_MASS_RATIO);
    g_autofree char *aim = parameter_dup_explanation(wall, PARAMETER_AIM);
    g_assert_cmpstr(ratio, ==, "The mass of ball 1 over that of ball 5.");
    assert_holds(aim, "ball 1’s path and the wall’s normal");
}

static void test_sweep_matches_working(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < 30; i++) {
        const BookCollision problem = draw_problem(random, 1);
        g_autoptr(Working) working = i % 2 == 0
                                         ? scene_working(problem, DEFAULT_STYLE)
                                         : working_new_for_book(&problem, NULL, DEFAULT_STYLE);
        const Parameter parameter = what_if_has_parameter(working, i % PARAMETER_COUNT)
                                        ? i % PARAMETER_COUNT
                                        : PARAMETER_AIM;
        WhatIf what_if = what_if_of(working);
        const Sweep sweep = what_if_sweep(working, what_if, parameter);
        what_if.setting[parameter] = parameter_setting_at(parameter, 1);
        g_autoptr(Working) changed = what_if_new_working(working, what_if);
        assert_working_adds_up(changed);
        g_assert_cmpfloat_with_epsilon(what_if_of(changed).setting[parameter],
                                       what_if.setting[parameter], 1e-9);
        g_assert_cmpfloat_with_epsilon(outcome_of(changed->collision).speed[0],
                                       sweep.samples[SWEEP_SAMPLES - 1].speed[0], 1e-11);
    }
}

static void test_head_on_answer(void)
{
    const BookCollision problem = {
        .mass = {2, 1}, .velocity = {{5, 0}, {-7, 0}}, .restitution = 0.75};
    g_autoptr(Collision) collision = collision_of_problem(problem, vec2(0, 0));
    g_autoptr(Working) working =
        working_new(collision, 1, 1, (Style){.digits = 2, .on_a_line = true});
    g_assert_cmpstr(working->findings->answer, ==,
                    "Ball 1 moves at 2 m/s to the left. Ball 2 moves at 7 m/s to the right.");
}

static void test_cosine_keeps_its_angle(void)
{
    g_autofree char *markup = prose_to_pango("with cos <i>θ</i> = 0.6，sin <i>θ</i>", "", "");
    g_assert_cmpstr(markup, ==, "with cos\u00a0<i>θ</i>\u00a0=\u00a00.6，sin\u00a0<i>θ</i>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/proof/holds", test_proofs_hold);
    g_test_add_func("/proof/forms", test_proof_forms);
    g_test_add_func("/comparison/masses", test_comparison);
    g_test_add_func("/comparison/restitutions", test_comparison_of_restitutions);
    g_test_add_func("/comparison/engines", test_comparison_of_engines);
    g_test_add_func("/comparison/component", test_only_the_component_that_differs);
    g_test_add_func("/comparison/any-two", test_any_two_compare);
    g_test_add_func("/guess/arrows", test_guesses);
    g_test_add_func("/guess/typed", test_typed_guesses);
    g_test_add_func("/what-if/landmarks", test_what_if);
    g_test_add_func("/what-if/explanations", test_parameters_name_their_balls);
    g_test_add_func("/what-if/sweep", test_sweep_matches_working);
    g_test_add_func("/exercise/head-on", test_head_on_answer);
    g_test_add_func("/exercise/unbroken", test_cosine_keeps_its_angle);
    return g_test_run();
}
