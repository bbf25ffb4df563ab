/* What is painted, judged by its pixels. */
#include "draw/handles/handles.h"
#include "draw/inset/inset.h"
#include "draw/picture/picture-draw.h"
#include "draw/sample.h"
#include "physics/gas.h"

static const Vec2 SIZE = {790, 520};

static bool is_near(Colour a, Colour b)
{
    return fabs(a.red - b.red) + fabs(a.green - b.green) + fabs(a.blue - b.blue) < 0.03;
}

static void test_pointing(void)
{
    Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    g_autoptr(Hotspots) hotspots = hotspots_new();
    const Picture picture = sample_get_picture(sample, STEP_SPLIT, SIZE, &appearance);
    g_autoptr(cairo_surface_t) plain = sample_render(&picture, &appearance, hotspots);

    /* Half way along v₁n, which is 2 m/s along (0.8, 0.6). */
    const Vec2 point = camera_arrow_tip(&picture.camera, vec2(2.5, 1.8), vec2(0.8, 0.6));
    g_assert_true(is_near(sample_get_pixel(plain, point), appearance.palette->normal));
    appearance.highlighted = hotspots_quantity_at(hotspots, point);
    g_assert_true(
        quantity_id_equal(appearance.highlighted, quantity_id(QUANTITY_NORMAL_PART, 1, false)));
    g_assert_cmpint(hotspots_quantity_at(hotspots, vec2(-50, 0)).kind, ==, QUANTITY_NONE);

    g_autoptr(cairo_surface_t) lit = sample_render(&picture, &appearance, NULL);
    g_assert_true(is_near(sample_get_pixel(lit, vec2_add(point, vec2(-3, -4))),
                          appearance.palette->highlight));
}

/* However close, the rim is where it should be, with ball on one side and paper on the other. */
static void test_extreme_zoom(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    Picture picture = sample_get_picture(sample, STEP_SPLIT, SIZE, &appearance);
    const Camera start = picture.camera;
    const Vec2 middle = rect_centre(picture.bounds);
    const Colour tint =
        colour_mix(appearance.palette->paper, appearance_ball_colour(&appearance, 0), 0.12);
    picture.show = SHOW_ARROWS;
    for (int power = 1; power < 16; power += 2) {
        picture.camera = camera_zoom(&start, middle, pow(10, power));
        picture.camera.focus = vec2(2.5, 1.5);
        picture.working = power % 4 == 1 ? sample->working : NULL;
        g_autoptr(cairo_surface_t) image = sample_render(&picture, &appearance, NULL);
        g_assert_true(is_near(sample_get_pixel(image, vec2(middle.x, middle.y - 6)), tint));
        g_assert_true(is_near(sample_get_pixel(image, vec2(middle.x, middle.y + 4)),
                              appearance.palette->paper));
    }
    picture.show |= SHOW_GRID;
    picture.camera = camera_zoom(&start, middle, 0);
    g_autoptr(cairo_surface_t) far = sample_render(&picture, &appearance, NULL);
    g_assert_true(is_near(sample_get_pixel(far, vec2(20, 20)), appearance.palette->outside));
}

static void test_crowd(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_auto(World) world = gas_world(1000, 0.3, 1);
    const Picture picture = sample_get_moving_picture(&world, SIZE);
    g_autoptr(cairo_surface_t) image = sample_render(&picture, &appearance, NULL);
    for (uint32_t i = 0; i < world.ball_count; i++) {
        const Vec2 centre = camera_to_page(&picture.camera, world.balls[i].position);
        g_assert_true(
            is_near(sample_get_pixel(image, centre), appearance_ball_colour(&appearance, i)));
    }
}

/* Seen from the side of one ball, the other has the difference, and the first has no arrow. */
static void test_frame_of_reference(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Ball balls[] = {{1, 0.3, {2, 2}, {1, 0.5}}, {1, 0.3, {4, 2}, {-1, 1}}};
    const World world = {{6, 4, .walls = true}, .balls = balls, .ball_count = 2};
    Picture picture = sample_get_moving_picture(&world, SIZE);
    picture.show = SHOW_ARROWS | SHOW_MOMENTUM | SHOW_CENTRE_OF_MASS;
    picture.frame_velocity = balls[0].velocity;
    g_autoptr(cairo_surface_t) boosted = sample_render(&picture, &appearance, NULL);
    picture.frame_velocity = balls[0].velocity = vec2(0, 0);
    balls[1].velocity = vec2(-2, 0.5);
    g_autoptr(cairo_surface_t) direct = sample_render(&picture, &appearance, NULL);
    g_assert_true(sample_images_match(boosted, direct));
}

static void test_faults(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Ball balls[] = {{1, 0.3, {2, 2}, {1, 0.5}}, {1, 0.3, {40, 2}, {0, 0}}};
    const World world = {{6, 4, .walls = true}, .balls = balls, .ball_count = 2};
    Picture picture = sample_get_moving_picture(&world, SIZE);
    g_autoptr(cairo_surface_t) plain = sample_render(&picture, &appearance, NULL);
    const Fault faults[][2] = {{FAULT_STUCK, FAULT_NONE}, {FAULT_NONE, FAULT_ESCAPED}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        picture.snapshot.faults = faults[i];
        g_autoptr(cairo_surface_t) marked = sample_render(&picture, &appearance, NULL);
        g_assert_false(sample_images_match(plain, marked));
    }
    g_autofree char *words = picture_dup_description(&picture, &appearance);
    g_assert_cmpstr(words, ==,
                    "2 balls on a table 6 m by 4 m, with walls. Ball 1 is at (2, 2) m, moving at "
                    "(1, 0.5) m/s. Ball 2 is at rest at (40, 2) m. Ball 2 has escaped.");
}

/* The least rectangle round the pixels of one colour. */
static Rect find_colour(cairo_surface_t *image, Colour colour)
{
    Rect found = {0};
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
            if (is_near(sample_get_pixel(image, vec2(x, y)), colour)) {
                const Rect pixel = {x, y, 1, 1};
                found = found.width > 0 ? rect_union(found, pixel) : pixel;
            }
        }
    }
    return found;
}

/* The balls lie one above the other, so a word over the lower would fall on the upper. */
static void test_stuck_balls_stay_bare(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Ball balls[] = {{1, 0.2, {3, 2}, {1, 0}}, {1, 0.2, {3, 2.3}, {-1, 0}}};
    const World world = {{6, 4, .walls = true}, .balls = balls, .ball_count = 2};
    Picture picture = sample_get_moving_picture(&world, SIZE);
    picture.show = SHOW_ARROWS;
    g_autoptr(cairo_surface_t) plain = sample_render(&picture, &appearance, NULL);
    picture.snapshot.faults = (const Fault[]){FAULT_STUCK, FAULT_STUCK};
    g_autoptr(cairo_surface_t) marked = sample_render(&picture, &appearance, NULL);
    for (int i = 0; i < 2 * 360 * 19; i++) {
        const div_t spoke = div(i / 2, 19);
        const Vec2 point =
            camera_to_page(&picture.camera, vec2_add(balls[i % 2].position,
                                                     vec2_polar(0.01 * spoke.rem, spoke.quot)));
        g_assert_true(is_near(sample_get_pixel(plain, point), sample_get_pixel(marked, point)));
    }
}

static void test_arrow_stays_in_the_clear(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Ball ball = {1, 0.3, {2, 2}, {1, 0}};
    const World world = {{6, 4, .walls = true}, .balls = &ball, .ball_count = 1};
    Picture picture = sample_get_moving_picture(&world, SIZE);
    picture.show = SHOW_ARROWS;
    picture.clear.width = 600;
    ball.velocity.x = 4e6;
    g_autoptr(cairo_surface_t) image = sample_render(&picture, &appearance, NULL);
    const Rect ink = find_colour(image, appearance_ball_colour(&appearance, 0));
    g_assert_cmpfloat_with_epsilon(ink.x + ink.width, 597, 3.5);
}

static void test_arrows_in_a_row_keep_apart(void)
{
    g_autoptr(Sample) sample = sample_new_named("cradle", DEFAULT_STYLE);
    const Camera camera = sample_get_moving_picture(&sample->world, SIZE).camera;
    const Ball *balls = sample->world.balls;
    g_assert_cmpfloat(camera_arrow_tip(&camera, balls[1].position, vec2(2, 0)).x, <,
                      camera_to_page(&camera, balls[2].position).x);
}

static void test_nothing_shows_between_panels(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("wall", DEFAULT_STYLE);
    Picture picture = sample_get_picture(sample, STEP_CONTACT, SIZE, &appearance);
    picture.show = SHOW_ARROWS;
    picture.bounds.height += 100;
    g_autoptr(cairo_surface_t) image = sample_render(&picture, &appearance, NULL);
    const Rect outside = find_colour(image, appearance.palette->outside);
    g_assert_cmpfloat(outside.y, ==, 0);
    g_assert_cmpfloat_with_epsilon(outside.height, SIZE.y - 15, 15);
    for (int x = 0; x < SIZE.x; x++) {
        g_assert_true(
            is_near(sample_get_pixel(image, vec2(x, SIZE.y + 50)), appearance.palette->paper));
    }
}

/* Ball 1 has 3.125 J, and the other side's balls 10 J. */
static void test_other_side_energy(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named("at-rest", DEFAULT_STYLE);
    g_autoptr(Sample) other_side = sample_new_named("opening", DEFAULT_STYLE);
    g_autoptr(Hotspots) hotspots = hotspots_new();
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 100);
    const Picture picture = {.working = sample->working, .other_side = other_side->working};
    cairo_t *cr = cairo_create(image);
    inset_draw_energy(cr, &picture, (Rect){0, 0, 400, 100}, 1, &appearance, hotspots);
    cairo_destroy(cr);
    g_assert_cmpuint(hotspots_quantity_at(hotspots, vec2(120, 45)).ball, ==, 1);
    g_assert_cmpint(hotspots_quantity_at(hotspots, vec2(140, 45)).kind, ==, QUANTITY_NONE);
    g_assert_cmpint(hotspots_quantity_at(hotspots, vec2(140, 95)).kind, ==, QUANTITY_NONE);
}

static void test_rings_keep_off_other_balls(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    Ball *balls = scene->world.balls;
    balls[0].velocity = balls[1].velocity = vec2(0, 0);
    balls[1].position = vec2_along(balls[0].position, vec2(0.6, 0.8), 0.5);
    Handles handles = {camera_fit_world(&scene->world, (Rect){0, 0, SIZE.x, SIZE.y}),
                       sample_get_appearance(DEFAULT_TEXT_SIZE), 0};
    handles.appearance.scene = scene;
    const Vec2 ring = handles_locate_arrow(&handles, 0);
    g_assert_cmpfloat(vec2_distance(camera_to_table(&handles.camera, ring), balls[1].position), >,
                      balls[1].radius);
    g_assert_cmpint(handles_find(&handles, ring, 8).kind, ==, GRIP_ARROW);
    handles.selected = 1;
    g_assert_cmpint(handles_find(&handles, ring, 8).kind, ==, GRIP_NONE);
}

static void test_ball_beyond_the_table_is_framed(void)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect area = {0, 0, SIZE.x, SIZE.y};
    Ball ball = {1, 0.3, {50, -20}, {-1, 0}};
    const World world = {{6, 4, .walls = false}, .balls = &ball, .ball_count = 1};
    const Camera camera = picture_frame_table(&world, SHOW_ARROWS, area, &appearance);
    g_assert_true(rect_contains(area, camera_to_page(&camera, ball.position)));
    g_assert_true(rect_contains(area, camera_to_page(&camera, vec2(0, 4))));
}

static void test_every_step_paints(void)
{
    const Appearance appearance = {.palette = palette_get_print(), .text_size = DEFAULT_TEXT_SIZE};
    for (size_t i = 0; i < sample_count(); i++) {
        g_autoptr(Sample) sample = sample_new(i, DEFAULT_STYLE);
        const StepId step = sample->working->steps[i % sample->working->step_count].figure;
        Picture picture = sample_get_picture(sample, step, vec2(480, 300), &appearance);
        picture.show |= SHOW_MOMENTUM | SHOW_IMPULSES | SHOW_CENTRE_OF_MASS;
        g_autoptr(cairo_surface_t) done = sample_render(&picture, &appearance, NULL);
        picture.phase = 0;
        g_autoptr(cairo_surface_t) begun = sample_render(&picture, &appearance, NULL);
        g_assert_false(sample_images_match(done, begun));
    }
}

static char *dup_words(const char *name, StepId step)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    g_autoptr(Sample) sample = sample_new_named(name, DEFAULT_STYLE);
    const Picture picture = sample_get_picture(sample, step, SIZE, &appearance);
    return picture_dup_description(&picture, &appearance);
}

static void test_angles_and_keys_are_spoken_rightly(void)
{
    g_autofree char *pair = dup_words("at-rest", STEP_RECOMBINE);
    g_assert_nonnull(strstr(pair, "The paths part at 90"));
    g_autofree char *wall = dup_words("wall", STEP_RECOMBINE);
    g_assert_null(strstr(wall, "The paths part"));
    g_assert_nonnull(strstr(wall, "53.13"));
    /* Its many impulses have one key, which is no ball's. */
    g_autofree char *crowd = dup_words("surrounded", STEP_EXCHANGE);
    g_assert_null(strstr(crowd, "gets an impulse"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/pointing", test_pointing);
    g_test_add_func("/picture/extreme-zoom", test_extreme_zoom);
    g_test_add_func("/picture/crowd", test_crowd);
    g_test_add_func("/picture/frame-of-reference", test_frame_of_reference);
    g_test_add_func("/picture/faults", test_faults);
    g_test_add_func("/picture/spoken", test_angles_and_keys_are_spoken_rightly);
    g_test_add_func("/picture/every-step-paints", test_every_step_paints);
    g_test_add_func("/picture/stuck-balls-stay-bare", test_stuck_balls_stay_bare);
    g_test_add_func("/picture/arrow-stays-in-the-clear", test_arrow_stays_in_the_clear);
    g_test_add_func("/picture/arrows-in-a-row-keep-apart", test_arrows_in_a_row_keep_apart);
    g_test_add_func("/picture/nothing-shows-between-panels", test_nothing_shows_between_panels);
    g_test_add_func("/picture/rival-energy", test_other_side_energy);
    g_test_add_func("/picture/rings-keep-off-other-balls", test_rings_keep_off_other_balls);
    g_test_add_func("/picture/ball-beyond-the-table", test_ball_beyond_the_table_is_framed);
    return g_test_run();
}
