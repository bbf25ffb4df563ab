/* A scene's collision on a line: Before and After. */
#include "draw/diagram/layout.h"
#include "draw/picture/line-picture.h"
#include "draw/picture/scene-diagram.h"
#include "draw/sample.h"

#define ON_A_LINE ((Style){.digits = DEFAULT_DIGITS, .on_a_line = true})

static const Vec2 SIZE = {790, 510};
static const char *const SAMPLES[] = {"book",      "falling", "slanted",
                                      "square-on", "bullet",  "skaters"};

static void test_before_stands_above_after(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("book", ON_A_LINE);
    const Picture picture = sample_get_picture(sample, STEP_RECOMBINE, SIZE, &appearance);
    g_autoptr(Diagram) diagram = scene_diagram_new(&picture, &appearance);
    g_autofree DiagramLayout *layout = diagram_lay_out(diagram, picture.clear, 16);
    const SketchBody *before = layout->panels[0].sketch.bodies,
                     *after = layout->panels[1].sketch.bodies;
    g_assert_cmpfloat(before->centre.y + before->radius, <, after->tail.y);
    g_assert_cmpfloat(after->tail.y, <, after->centre.y - after->radius);
    /* The velocities are 3 and −2 before, and −1 and 4 after. */
    g_assert_cmpfloat_with_epsilon(
        (before[0].tip.x - before[0].tail.x) / (after[0].tip.x - after[0].tail.x), -3, 1e-9);
    g_assert_cmpfloat(before[0].tip.x, <, before[1].tip.x);

    g_autoptr(Hotspots) hotspots = hotspots_new();
    cairo_surface_destroy(sample_render(&picture, &appearance, hotspots));
    const GuessTrack track = picture_get_guess_track(&(Picture){.working = sample->working,
                                                                .clear = picture.clear,
                                                                .guesses = (Vec2[]){{0, 0}, {0, 0}},
                                                                .outcome_hidden = true},
                                                     1, &appearance);
    g_assert_true(
        quantity_id_equal(hotspots_quantity_at(hotspots, guess_track_get_tip(track, vec2(3, 0))),
                          quantity_id(QUANTITY_VELOCITY, 2, true)));
}

static void test_the_answer_waits_for_its_step(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLES); i++) {
        g_autoptr(Sample) sample = sample_new_named(SAMPLES[i], ON_A_LINE);
        for (size_t j = 0; j < sample->working->step_count; j++) {
            const StepId step = sample->working->steps[j].figure;
            const Picture picture = sample_get_picture(sample, step, SIZE, &appearance);
            g_autofree char *words = picture_dup_description(&picture, &appearance);
            g_assert_true((strstr(words, "equals what") != NULL) == (step < STEP_RECOMBINE));
            cairo_surface_destroy(sample_render(&picture, &appearance, NULL));
        }
    }
}

static void test_a_dragged_guess_keeps_to_the_line(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLES); i++) {
        g_autoptr(Sample) sample = sample_new_named(SAMPLES[i], ON_A_LINE);
        const Vec2 positive = sample->working->positive;
        Picture picture = sample_get_picture(sample, STEP_CONTACT, SIZE, &appearance);
        picture.guesses = (Vec2[]){positive, positive};
        picture.outcome_hidden = true;
        const GuessTrack track = picture_get_guess_track(&picture, 0, &appearance);
        const Vec2 wanted = vec2_scale(positive, -30);
        const Vec2 tip =
            vec2_along(guess_track_get_tip(track, wanted), vec2_perpendicular(track.way), 20);
        g_assert_cmpfloat(vec2_distance(guess_track_get_velocity(track, tip), wanted), <, 1e-9);
    }
}

/* A guess's track has the scale of the figure's arrows. */
static void test_the_check_is_as_large_as_the_other_steps(void)
{
    g_autoptr(Sample) sample = sample_new_named("book", ON_A_LINE);
    for (int size = 14; size <= 30; size += 4) {
        const Appearance appearance = sample_get_appearance(size);
        const Picture momentum = sample_get_picture(sample, STEP_SPLIT, SIZE, &appearance);
        const Picture check = sample_get_picture(sample, STEP_CHECK, SIZE, &appearance);
        g_assert_cmpfloat_with_epsilon(
            line_picture_get_guess_track(&check, 0, &appearance).scale,
            line_picture_get_guess_track(&momentum, 0, &appearance).scale, 1e-9);
    }
}

static void test_balls_that_are_not_hit_stay(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("book", ON_A_LINE);
    Picture picture = sample_get_picture(sample, STEP_RECOMBINE, SIZE, &appearance);
    const Ball *pair = sample->world.balls;
    const Ball balls[] = {
        pair[0],
        pair[1],
        {.mass = 7,
         .radius = 0.2,
         .position = {pair[0].position.x - 2, pair[0].position.y},
         .velocity = {-0.5, 0}},
        {.mass = 9, .radius = 0.2, .position = {pair[0].position.x, pair[0].position.y + 2}},
    };
    picture.snapshot = (Snapshot){.balls = balls, .ball_count = G_N_ELEMENTS(balls)};
    g_autoptr(Diagram) diagram = scene_diagram_new(&picture, &appearance);
    g_assert_cmpuint(diagram->body_count, ==, 3); /* the fourth is off the line */
    g_assert_cmpuint(diagram->bodies[diagram->order[0]].ball, ==, 2);
    for (unsigned moment = 0; moment < 2; moment++) {
        g_autoptr(Maths) label = diagram_fact_to_maths(&diagram->motions[moment][2].fact, false);
        g_autofree char *text = maths_to_text(label);
        g_assert_cmpstr(text, ==, "v₃ = −0.5 m/s");
    }
}

static void test_values_are_as_exact_as_the_working(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Style style = ON_A_LINE;
    style.fractions = true;
    g_autoptr(Sample) sample = sample_new_named("slanted", style);
    const Picture picture = sample_get_picture(sample, STEP_RECOMBINE, SIZE, &appearance);
    g_autoptr(Diagram) diagram = scene_diagram_new(&picture, &appearance);
    g_autoptr(Maths) label = diagram_fact_to_maths(&diagram->motions[1][1].fact, false);
    g_autofree char *text = maths_to_text(label);
    g_assert_cmpstr(text, ==, "v₂′ = 10/3 m/s");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line-picture/bystanders", test_balls_that_are_not_hit_stay);
    g_test_add_func("/line-picture/layout", test_before_stands_above_after);
    g_test_add_func("/line-picture/one-size", test_the_check_is_as_large_as_the_other_steps);
    g_test_add_func("/line-picture/answer", test_the_answer_waits_for_its_step);
    g_test_add_func("/line-picture/guess", test_a_dragged_guess_keeps_to_the_line);
    g_test_add_func("/line-picture/exact", test_values_are_as_exact_as_the_working);
    return g_test_run();
}
