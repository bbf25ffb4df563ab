/* The book's figure: Before and After. */
#include "draw/book/book-layout.h"
#include "draw/picture/book-picture.h"
#include "draw/sample.h"

#define ON_A_LINE ((Style){.digits = DEFAULT_DIGITS, .on_a_line = true})

static const Vec2 SIZE = {790, 510};
static const char *const SAMPLES[] = {"book",      "falling", "slanted",
                                      "square-on", "bullet",  "skaters"};

static BookMotion draw_motion(GRand *random, Vec2 line)
{
    const Vec2 way =
        vec2_length(line) > 0 ? line : vec2_polar(1, g_rand_double_range(random, 0, 360));
    return (BookMotion){
        .velocity = vec2_scale(way, g_rand_int_range(random, -3, 4)),
        .label = MATHS(MATHS_ROW, maths_leaf(MATHS_VARIABLE, "v"), maths_leaf(MATHS_RELATION, "≈"),
                       maths_leaf(MATHS_NUMBER, "−1.234"), maths_leaf(MATHS_UNIT, "m/s"))};
}

static BookFigure draw_figure(GRand *random, int kind)
{
    BookFigure figure = {.body_count = 1 + kind % MOST_BOOK_BODIES,
                         .normal = vec2_polar(1, 30 * g_rand_int_range(random, 0, 12))};
    figure.positive = kind / 4 % 2 == 0 ? figure.normal : vec2(0, 0);
    figure.wall = figure.body_count == 1;
    figure.joined[g_rand_boolean(random)] =
        figure.body_count > 2 || (!figure.wall && g_rand_boolean(random));
    for (uint32_t i = 0; i < figure.body_count; i++) {
        figure.bodies[i] =
            (BookBody){i, g_rand_double_range(random, 0.1, 1), .mass = g_strdup("12.5 kg"),
                       .motions = {draw_motion(random, figure.positive),
                                   draw_motion(random, figure.positive)}};
    }
    return figure;
}

static void test_any_figure_keeps_to_its_area(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    for (int kind = 0; kind < 24; kind++) {
        g_auto(BookFigure) figure = draw_figure(random, kind);
        const Rect area = {50, 50, kind % 3 == 0 ? 500 : 790, kind % 5 == 0 ? 300 : 510};
        g_autoptr(cairo_surface_t) record = cairo_recording_surface_create(
            CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, 1000, 700});
        cairo_t *cr = cairo_create(record);
        book_figure_draw(cr, &figure, area, 1, &appearance, NULL);
        cairo_destroy(cr);
        Rect ink;
        cairo_recording_surface_ink_extents(record, &ink.x, &ink.y, &ink.width, &ink.height);
        g_assert_true(rect_contains(rect_inset(area, -2), rect_corner(ink)));
        g_assert_true(rect_contains(rect_inset(area, -2), rect_far_corner(ink)));
    }
}

static void test_before_stands_above_after(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("book", ON_A_LINE);
    const Picture picture = sample_get_picture(sample, STEP_RECOMBINE, SIZE, &appearance);
    g_auto(BookFigure) figure = book_picture_new_figure(&picture);
    const BookLayout layout = book_layout_new(&figure, picture.clear, 16, 60, 120);
    const BodyPlace *before = layout.panels[BOOK_BEFORE].bodies,
                    *after = layout.panels[BOOK_AFTER].bodies;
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
            book_picture_get_guess_track(&check, 0, &appearance).scale,
            book_picture_get_guess_track(&momentum, 0, &appearance).scale, 1e-9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/book/area", test_any_figure_keeps_to_its_area);
    g_test_add_func("/book/layout", test_before_stands_above_after);
    g_test_add_func("/book/one-size", test_the_check_is_as_large_as_the_other_steps);
    g_test_add_func("/book/answer", test_the_answer_waits_for_its_step);
    g_test_add_func("/book/guess", test_a_dragged_guess_keeps_to_the_line);
    return g_test_run();
}
