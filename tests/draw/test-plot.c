#include "draw/plot/plot.h"
#include "draw/sample.h"
#include "physics/gas.h"

static const GArray *get_points(const Plot *plot, guint series)
{
    return g_array_index(plot->series, Series, series).points;
}

static Vec2 get_last(const Plot *plot, guint series)
{
    const GArray *points = get_points(plot, series);
    return g_array_index(points, Vec2, points->len - 1);
}

static void assert_paints(const Plot *plot)
{
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    const Rect area = {0, 0, 400, 240};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 240);
    cairo_t *cr = cairo_create(image);
    plot_draw(cr, plot, area, &appearance);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    g_autoptr(cairo_surface_t) blank = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 240);
    g_assert_false(sample_images_match(image, blank));
}

static void test_axis(void)
{
    const Axis axis = axis_new(-0.35, 0.6, DEFAULT_STYLE);
    const char *texts[] = {"−0.2", "0", "0.2", "0.4", "0.6"};
    g_assert_cmpint(axis.tick_count, ==, G_N_ELEMENTS(texts));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_assert_cmpstr(axis.ticks[i].text, ==, texts[i]);
    }
    g_assert_cmpfloat_with_epsilon(axis_to_share(&axis, 0.125), 0.5, 1e-15);
    g_assert_cmpfloat(axis_new(0, 0, DEFAULT_STYLE).high, >, 0);
    g_assert_cmpint(axis_new(0, 3.5e-27, DEFAULT_STYLE).tick_count, ==, 4);
}

static void test_energy_log(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->world.table.walls = false;
    g_autoptr(Timeline) timeline = timeline_new(&scene->world, DEFAULT_DISPLAY.engine);
    g_autoptr(EnergyLog) energy_log = energy_log_new();
    timeline_extend(timeline, 100, 100);
    energy_log_extend(energy_log, timeline, 1);
    energy_log_extend(energy_log, timeline, 100);

    g_autoptr(Plot) energy = plot_new_energy(energy_log, NULL, 100, 10, DEFAULT_STYLE);
    g_assert_cmpstr(
        energy->description, ==,
        "A plot of “Energy, J” against “time, s”. Total: 10 at the start, and 10 now. "
        "Ball 1: 9.375 at the start, and 3.75 now. Ball 2: 0.625 at the start, and 6.25 now.");
    assert_paints(energy);

    g_autoptr(Plot) earlier = plot_new_energy(energy_log, NULL, 0.5, 10, DEFAULT_STYLE);
    g_assert_cmpfloat(get_last(earlier, 1).y, ==, 9.375);

    g_autoptr(Plot) momentum = plot_new_momentum(energy_log, NULL, 100, 10, DEFAULT_STYLE);
    g_assert_cmpfloat_with_epsilon(get_last(momentum, 0).y, 7, 1e-12);
    g_assert_cmpfloat_with_epsilon(get_last(momentum, 1).y, -1, 1e-12);
}

/* Speeds drawn from the law itself, for two masses at one temperature, fit its curve. */
static void test_speeds(void)
{
    g_auto(World) world = gas_world(20000, 0.3, 1);
    const Snapshot snapshot = {.balls = world.balls, .ball_count = world.ball_count};
    for (uint32_t i = 0; i < world.ball_count; i++) {
        Ball *ball = &world.balls[i];
        ball->mass = i % 2 == 0 ? 1 : 4;
        ball->velocity = vec2(sqrt(-2 * log((i + 0.5) / world.ball_count) / ball->mass), 0);
    }
    g_autoptr(Plot) plot = plot_new_speeds(&snapshot, vec2(0, 0), DEFAULT_STYLE);
    double counted = 0;
    for (guint i = 0; i < get_points(plot, 0)->len; i++) {
        counted += g_array_index(get_points(plot, 0), Vec2, i).y;
    }
    g_assert_cmpfloat(counted, ==, world.ball_count);
    g_assert_true(g_regex_match_simple("match (99|100) %", plot->description, 0, 0));
    assert_paints(plot);

    g_autoptr(Plot) still = plot_new_speeds(&(Snapshot){.balls = world.balls, .ball_count = 1},
                                            world.balls[0].velocity, DEFAULT_STYLE);
    g_assert_cmpuint(still->series->len, ==, 0);
    assert_paints(still);
}

static void test_outcomes(void)
{
    g_autoptr(Sample) sample = sample_new_named("opening", DEFAULT_STYLE);
    const WhatIf unchanged = what_if_of(sample->working);
    g_autoptr(Plot) plot = plot_new_outcomes(sample->working, unchanged, PARAMETER_MASS_RATIO);
    /* Equal masses swap their normal parts, 2 and −1. */
    const PlotMark *equal = &g_array_index(plot->marks, PlotMark, 1);
    g_assert_cmpfloat(equal->x, ==, 0.5);
    g_assert_cmpfloat_with_epsilon(equal->y[0], -1, 1e-12);
    g_assert_cmpfloat_with_epsilon(equal->y[1], 2, 1e-12);
    g_assert_cmpfloat(parameter_setting_at(PARAMETER_MASS_RATIO, plot->cursor), ==, 3);
    g_assert_nonnull(strstr(plot->description, "Ball 2 has 5 m/s."));
    assert_paints(plot);

    /* A dot at the end of the axis would stand for another ratio. */
    g_autoptr(Plot) beyond =
        plot_new_outcomes(sample->working, (WhatIf){.setting = {1e-4, 1, 0}}, PARAMETER_MASS_RATIO);
    g_assert_true(isnan(beyond->cursor));
}

static void test_circle(void)
{
    Ball balls[] = {{.mass = 1, .radius = 0.25, .position = {0.75, 2}},
                    {.mass = 100, .radius = 0.75, .position = {2.75, 2}, .velocity = {-1, 0}}};
    const World world = {.table = {800, 4, .walls = true},
                         .balls = balls,
                         .ball_count = 2,
                         .restitution = 1,
                         .wall_restitution = 1};
    g_autoptr(Timeline) timeline = timeline_new(&world, (EngineOptions){ENGINE_EXACT, DEFAULT_FPS});
    timeline_extend(timeline, 50, 1000);
    g_autoptr(Plot) plot =
        plot_new_circle(&world, NULL, timeline, timeline_moment_at(timeline, 50), DEFAULT_STYLE);
    const GArray *points = g_array_index(plot->series, Series, 1).points;
    g_assert_cmpuint(points->len, ==, 1 + 31);
    for (guint i = 0; i < points->len; i++) {
        g_assert_cmpfloat_with_epsilon(vec2_length(g_array_index(points, Vec2, i)), 10, 1e-12);
    }
    g_assert_cmpfloat(vec2_distance(plot->dot, g_array_index(points, Vec2, 31)), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plot/axis", test_axis);
    g_test_add_func("/plot/logbook", test_energy_log);
    g_test_add_func("/plot/speeds", test_speeds);
    g_test_add_func("/plot/outcomes", test_outcomes);
    g_test_add_func("/plot/circle", test_circle);
    return g_test_run();
}
