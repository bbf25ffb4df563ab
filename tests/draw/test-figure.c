/* What must hold of every step's figure, whatever the collision, the area and the size of type. */
#include "derivation/what-if/what-if.h"
#include "draw/picture/picture-draw.h"
#include "draw/picture/step-figure.h"
#include "draw/sample.h"

enum { RANDOM_SAMPLES = 12 };

static const Vec2 USUAL = {790, 520};

static bool holds(Rect outer, Rect inner)
{
    return rect_contains(outer, rect_corner(inner)) && rect_contains(outer, rect_far_corner(inner));
}

static void assert_label_is_clear(const StepFigure *figure, guint index)
{
    const Camera *camera = &figure->label_area.camera;
    const Rect box = note_get_box(&strokes_get_stroke(figure->strokes, index)->note, camera);
    g_assert_true(holds(figure->label_area.area, box));
    g_assert_false(rect_overlaps(box, figure->label_area.taken));
    for (guint i = 0; i < figure->strokes->items->len; i++) {
        const Stroke *other = strokes_get_stroke(figure->strokes, i);
        Vec2 ends[] = {spot_to_page(other->from, camera), spot_to_page(other->to, camera)};
        g_assert_false(stroke_is_arrow(other) && rect_clip_segment(box, &ends[0], &ends[1]));
        g_assert_false(i != index && other->note.label != NULL &&
                       rect_overlaps(box, note_get_box(&other->note, camera)));
    }
}

/* No arrow lies under another of its breadth for its whole length. */
static void assert_arrow_shows(const StepFigure *figure, guint index)
{
    const Camera *camera = &figure->label_area.camera;
    const Stroke *arrow = strokes_get_stroke(figure->strokes, index);
    const Vec2 tail = spot_to_page(arrow->from, camera);
    const Vec2 tip = spot_to_page(arrow->to, camera);
    g_assert_true(rect_contains(figure->label_area.area, tail) &&
                  rect_contains(figure->label_area.area, tip));
    for (guint i = 0; vec2_distance(tail, tip) > 15 && i < figure->strokes->items->len; i++) {
        const Stroke *other = strokes_get_stroke(figure->strokes, i);
        const Vec2 from = spot_to_page(other->from, camera);
        const Vec2 to = spot_to_page(other->to, camera);
        g_assert_false(i != index && stroke_is_arrow(other) &&
                       stroke_is_thin_arrow(other) == stroke_is_thin_arrow(arrow) &&
                       fabs(other->pen.width - arrow->pen.width) < 3.5 &&
                       vec2_distance(tail, segment_nearest(from, to, tail)) < 4 &&
                       vec2_distance(tip, segment_nearest(from, to, tip)) < 4);
    }
}

/* A velocity whose head lay under an impulse would seem to point the impulse's way. */
static void assert_hides_no_velocity(const StepFigure *figure, const Stroke *impulse)
{
    const Camera *camera = &figure->label_area.camera;
    const Vec2 from = spot_to_page(impulse->from, camera), to = spot_to_page(impulse->to, camera);
    for (guint i = 0; i < figure->strokes->items->len; i++) {
        const Stroke *other = strokes_get_stroke(figure->strokes, i);
        const Vec2 tip = spot_to_page(other->to, camera);
        if (stroke_is_thin_arrow(other) && vec2_length(other->to.vector) > 0) {
            g_assert_cmpfloat(vec2_distance(tip, segment_nearest(from, to, tip)), >, 2);
        }
    }
}

static void assert_ball_shows(const StepFigure *figure, const Stroke *ball)
{
    const Vec2 centre = spot_to_page(ball->from, &figure->label_area.camera);
    const double radius = ball->radius * figure->label_area.camera.scale;
    g_assert_true(
        holds(figure->label_area.area, rect_around(centre, vec2(2 * radius, 2 * radius))));
    if (figure->label_area.taken.width > 0) {
        g_assert_true(holds(figure->label_area.area, figure->label_area.taken));
        g_assert_cmpfloat(rect_distance(figure->label_area.taken, centre), >, radius);
    }
}

/* With `roomy`, no label may be missing that is not optional. */
static void assert_readable(const Sample *sample, Vec2 size, double text_size, bool roomy)
{
    const Appearance appearance = sample_get_appearance(text_size);
    Picture picture = sample_get_picture(sample, STEP_CONTACT, size, &appearance);
    for (size_t step = 0; step < sample->working->step_count; step++) {
        picture.step = step;
        g_test_message("%s, step %zu, %g by %g", sample->name, picture.step, size.x, size.y);
        g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
        for (guint i = 0; i < figure->strokes->items->len; i++) {
            const Stroke *stroke = strokes_get_stroke(figure->strokes, i);
            const Note *note = &stroke->note;
            if (note->label != NULL) {
                assert_label_is_clear(figure, i);
            } else if (roomy && !note->optional) {
                g_assert_true(note->maths == NULL && note->text == NULL);
            }
            if (stroke_is_arrow(stroke)) {
                assert_arrow_shows(figure, i);
                if (stroke->quantity.kind == QUANTITY_IMPULSE && !stroke->is_key) {
                    assert_hides_no_velocity(figure, stroke);
                }
            } else if (stroke->shape == SHAPE_BALL) {
                assert_ball_shows(figure, stroke);
            }
        }
    }
}

static void test_awkward(void)
{
    for (size_t i = 0; i < sample_count(); i++) {
        g_autoptr(Sample) sample = sample_new(i, (Style){.method = (Method)(i % 3), .digits = 4});
        assert_readable(sample, USUAL, DEFAULT_TEXT_SIZE, true);
        assert_readable(sample, vec2(480, 300), 32, false);
    }
}

static void test_random(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < (g_test_thorough() ? 50 : 1) * RANDOM_SAMPLES; i++) {
        const Style style = {(Method)g_rand_int_range(random, 0, 3),
                             (Notation)g_rand_int_range(random, 0, 3),
                             .digits = g_rand_int_range(random, MIN_DIGITS, MAX_DIGITS + 1)};
        g_autoptr(Sample) sample = sample_new_random(random, style);
        const double width = g_rand_double_range(random, 480, 1300);
        const double height = g_rand_double_range(random, 300, 820);
        assert_readable(sample, vec2(width, height), g_rand_double_range(random, 14, 32), false);
    }
}

static const Stroke *find_stroke(const StepFigure *figure, QuantityKind kind, uint32_t ball,
                                 bool after)
{
    for (guint i = 0; i < figure->strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(figure->strokes, i);
        if (quantity_id_equal(stroke->quantity, quantity_id(kind, ball, after))) {
            return stroke;
        }
    }
    g_assert_not_reached();
}

static const Note *find_note(const StepFigure *figure, QuantityKind kind, uint32_t ball, bool after)
{
    return &find_stroke(figure, kind, ball, after)->note;
}

static void assert_says(const Note *note, const char *expected)
{
    g_assert_nonnull(note->label);
    g_autofree char *text = maths_to_text(note->maths);
    g_assert_cmpstr(text, ==, expected);
}

static void test_zero_is_labelled(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("head-on", DEFAULT_STYLE);
    const Picture picture = sample_get_picture(sample, STEP_SPLIT, USUAL, &appearance);
    g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
    const Note *note = find_note(figure, QUANTITY_TANGENT_PART, 1, false);
    g_autofree char *text = maths_to_text(note->maths);
    g_assert_nonnull(note->label);
    g_assert_true(g_str_has_suffix(text, " = 0"));
}

static void test_labels_stay_put(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    const Picture first = sample_get_picture(sample, STEP_CONTACT, USUAL, &appearance);
    const Camera wide = camera_fit_world(&sample->world, first.clear);
    g_autoptr(StepFigure) opening = step_figure_new(&first, &appearance);
    const Rect name = note_get_box(find_note(opening, QUANTITY_MASS, 2, false), &first.camera);
    for (StepId step = 0; step < STEP_COUNT; step++) {
        Picture still = first;
        still.step = step;
        Picture moving = still;
        moving.camera = camera_mix(&wide, &still.camera, 0.8);
        moving.resting = &still.camera;
        moving.phase = 0.6;
        g_autoptr(StepFigure) at_rest = step_figure_new(&still, &appearance);
        g_autoptr(StepFigure) easing = step_figure_new(&moving, &appearance);
        for (guint i = 0; i < at_rest->strokes->items->len; i++) {
            const Note *a = &strokes_get_stroke(at_rest->strokes, i)->note;
            const Note *b = &strokes_get_stroke(easing->strokes, i)->note;
            g_assert_cmpmem(&a->anchor, sizeof(Spot), &b->anchor, sizeof(Spot));
            g_assert_cmpfloat(vec2_distance(a->offset, b->offset), ==, 0);
        }
        const Rect now = note_get_box(find_note(at_rest, QUANTITY_MASS, 2, false), &first.camera);
        g_assert_cmpfloat(vec2_distance(rect_centre(now), rect_centre(name)), ==, 0);
    }
}

static void test_sides(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) heavy = sample_new_named("opening", DEFAULT_STYLE);
    g_autoptr(Sample) equal = sample_new_named("at-rest", DEFAULT_STYLE);
    Picture picture = sample_get_picture(equal, STEP_RECOMBINE, vec2(660, 380), &appearance);
    Camera cameras[2];
    picture_frame_sides((const Working *[]){equal->working, heavy->working}, picture.clear,
                        &appearance, cameras);
    g_assert_cmpfloat(cameras[0].scale, ==, cameras[1].scale);
    g_assert_cmpfloat(cameras[0].arrow_scale, ==, cameras[1].arrow_scale);

    const Vec2 touch = vec2(2.7, 1.95);
    g_assert_cmpfloat(vec2_distance(camera_to_page(&cameras[0], touch),
                                    camera_to_page(&cameras[1], vec2(2.74, 1.98))),
                      <, 1e-6);

    picture.camera = cameras[0];
    picture.other_side = heavy->working;
    g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
    g_assert_true(find_note(figure, QUANTITY_MASS, 1, false)->marked);
    g_assert_false(find_note(figure, QUANTITY_MASS, 2, false)->marked);
    g_assert_true(find_note(figure, QUANTITY_VELOCITY, 2, true)->marked);
    g_autofree char *words = picture_dup_description(&picture, &appearance);
    g_assert_nonnull(strstr(words, "90 degrees"));
}

static void test_hidden_outcome(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    Picture picture = sample_get_picture(sample, STEP_CONTACT, USUAL, &appearance);
    const Vec2 guesses[] = {{1, 0}, {2, 2}};
    picture.outcome_hidden = true;
    for (int i = 0; i < 2 * STEP_COUNT; i++) {
        picture.step = MIN((size_t)i / 2, sample->working->step_count - 1);
        picture.guesses = i % 2 == 0 ? NULL : guesses;
        g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
        g_assert_cmpfloat(figure->label_area.taken.width, ==, 0);
        for (guint j = 0; j < figure->strokes->items->len; j++) {
            const QuantityId quantity = strokes_get_stroke(figure->strokes, j)->quantity;
            g_assert_false(quantity.stage || quantity.kind == QUANTITY_IMPULSE);
        }
    }
}

static void test_other_side_impulses(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) strong = sample_new_named("opening", DEFAULT_STYLE);
    g_autoptr(Sample) weak = sample_new_named("at-rest", DEFAULT_STYLE);
    const Sample *sides[] = {strong, weak};
    double lengths[2];
    for (int i = 0; i < 2; i++) {
        Picture picture = sample_get_picture(sides[i], STEP_CHECK, USUAL, &appearance);
        picture.other_side = sides[1 - i]->working;
        g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
        const Stroke *arrow = find_stroke(figure, QUANTITY_IMPULSE, 1, false);
        lengths[i] = vec2_distance(arrow->from.place, arrow->to.place);
    }
    g_assert_cmpfloat_with_epsilon(lengths[0] / lengths[1], 4.5 / 2, 1e-9);
}

static void test_many_impulses_have_a_key(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("surrounded", DEFAULT_STYLE);
    const Picture picture = sample_get_picture(sample, STEP_EXCHANGE, USUAL, &appearance);
    g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
    const Stroke *key = find_stroke(figure, QUANTITY_IMPULSE, 0, false);
    g_autofree char *text = maths_to_text(key->note.maths);
    g_assert_nonnull(key->note.label);
    g_assert_true(g_str_has_suffix(text, "N·s"));
}

static void test_large_type(void)
{
    const Appearance appearance = sample_get_appearance(24);
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    const Picture picture = sample_get_picture(sample, STEP_SPLIT, vec2(630, 460), &appearance);
    g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
    g_assert_cmpfloat(figure->strokes->appearance.text_size, ==, 24);
    assert_readable(sample, vec2(630, 460), 24, true);
}

static void assert_arrows_are_rooted(const Picture *picture, const Appearance *appearance)
{
    g_autoptr(StepFigure) figure = step_figure_new(picture, appearance);
    for (guint i = 0; i < figure->strokes->items->len; i++) {
        const Stroke *stroke = strokes_get_stroke(figure->strokes, i);
        if (stroke_is_thin_arrow(stroke) && stroke->pen.dash != DASH_SHORT) {
            g_assert_cmpfloat(vec2_length(stroke->from.nudge), ==, 0);
        }
    }
}

static void test_arrows_keep_their_roots(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("nearly-head-on", DEFAULT_STYLE);
    Picture picture = sample_get_picture(sample, STEP_SPLIT, USUAL, &appearance);
    assert_arrows_are_rooted(&picture, &appearance);
    picture.step = STEP_RECOMBINE;
    assert_arrows_are_rooted(&picture, &appearance);

    const Participant *balls = sample->working->collision->balls;
    picture.guesses = (const Vec2[]){balls[0].after, balls[1].after};
    assert_arrows_are_rooted(&picture, &appearance);
}

static void test_guess_has_the_line_of_centres(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const char *const labels[] = {[METHOD_VECTOR] = "n = (0.8, 0.6)", [METHOD_SLOPE] = "k = 0.75"};
    for (Method method = METHOD_VECTOR; method <= METHOD_SLOPE; method++) {
        g_autoptr(Sample) sample = sample_new_named("opening", (Style){method, .digits = 4});
        Picture picture = sample_get_picture(sample, STEP_CONTACT, USUAL, &appearance);
        picture.outcome_hidden = true;
        picture.guesses = (const Vec2[]){{2.5, 0}, {-0.5, -1}};
        g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
        assert_says(find_note(figure, QUANTITY_NORMAL, 0, false), labels[method]);
    }
}

static void test_problem_shows_its_givens(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("lorry", DEFAULT_STYLE);
    const Picture picture = sample_get_picture(sample, STEP_CONTACT, USUAL, &appearance);
    g_autoptr(StepFigure) figure = step_figure_new(&picture, &appearance);
    assert_says(find_note(figure, QUANTITY_VELOCITY, 1, false), "v₁ = (16.67, 0)");
    g_assert_cmpint(find_stroke(figure, QUANTITY_NORMAL, 0, false)->shape, ==, SHAPE_AXIS);
}

static void test_variant_arrows_stay_in_sight(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect area = {0, 0, USUAL.x, USUAL.y};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < 10 * RANDOM_SAMPLES; i++) {
        g_autoptr(Sample) sample = sample_new_random(random, DEFAULT_STYLE);
        WhatIf what_if = {0};
        for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
            what_if.setting[parameter] = parameter_setting_at(parameter, g_rand_double(random));
        }
        g_autoptr(Working) working = what_if_new_working(sample->working, what_if);
        const Collision *variant = working->collision;
        const Camera camera =
            picture_frame_variant(sample->working->collision, variant, area, &appearance);
        for (uint32_t j = 0; j < variant->ball_count; j++) {
            const Participant *ball = &variant->balls[j];
            g_assert_true(
                rect_contains(area, camera_arrow_tip(&camera, ball->position, ball->after)));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/figure/awkward", test_awkward);
    g_test_add_func("/figure/random", test_random);
    g_test_add_func("/figure/zero-is-labelled", test_zero_is_labelled);
    g_test_add_func("/figure/labels-stay-put", test_labels_stay_put);
    g_test_add_func("/figure/rivals", test_sides);
    g_test_add_func("/figure/hidden-outcome", test_hidden_outcome);
    g_test_add_func("/figure/trial-arrows-stay-in-sight", test_variant_arrows_stay_in_sight);
    g_test_add_func("/figure/rival-impulses", test_other_side_impulses);
    g_test_add_func("/figure/many-impulses-have-a-key", test_many_impulses_have_a_key);
    g_test_add_func("/figure/large-type", test_large_type);
    g_test_add_func("/figure/arrows-keep-their-roots", test_arrows_keep_their_roots);
    g_test_add_func("/figure/guess-has-the-line-of-centres", test_guess_has_the_line_of_centres);
    g_test_add_func("/figure/problem-shows-its-givens", test_problem_shows_its_givens);
    return g_test_run();
}
