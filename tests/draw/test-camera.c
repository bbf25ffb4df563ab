#include "draw/camera.h"

static const Rect AREA = {10, 20, 800, 500};

static void assert_near(Vec2 a, Vec2 b)
{
    g_assert_cmpfloat(vec2_distance(a, b), <, 1e-9);
}

static Camera fit_table(void)
{
    return camera_fit_world(&(World){.table = {6, 4, .walls = true}}, AREA);
}

static void test_fit(void)
{
    const Camera camera = fit_table();
    const Vec2 origin = camera_to_page(&camera, vec2(0, 0));
    const Vec2 far = camera_to_page(&camera, vec2(6, 4));
    g_assert_true(rect_contains(AREA, origin) && rect_contains(AREA, far));
    g_assert_cmpfloat(origin.y - far.y, >, 0.85 * AREA.height);
    assert_near(vec2_mix(origin, far, 0.5), rect_centre(AREA));
    assert_near(camera_to_table(&camera, far), vec2(6, 4));

    const Vec2 tip = camera_arrow_tip(&camera, vec2(1, 1), vec2(2, -3));
    assert_near(camera_arrow_velocity(&camera, vec2(1, 1), tip), vec2(2, -3));
}

static void test_zoom_and_pan(void)
{
    const Camera camera = fit_table();
    const Vec2 pivot = {300, 100};
    const Vec2 under = camera_to_table(&camera, pivot);
    const Camera zoomed = camera_zoom(&camera, pivot, 3);
    const Camera panned = camera_pan(&zoomed, vec2(5, -7));
    g_assert_cmpfloat(zoomed.scale, ==, 3 * camera.scale);
    assert_near(camera_to_page(&zoomed, under), pivot);
    assert_near(camera_to_page(&panned, under), vec2(305, 93));
    g_assert_true(isfinite(camera_zoom(&camera, pivot, INFINITY).arrow_scale));
    g_assert_cmpfloat(camera_zoom(&camera, pivot, 0).scale, >, 0);
}

static void test_mix_keeps_the_subject_in_sight(void)
{
    const Camera wide = fit_table();
    const Camera close = {{0.1, 0.1}, rect_centre(AREA), 1e4 * wide.scale, wide.arrow_scale};
    for (int i = 0; i <= 20; i++) {
        const Camera in = camera_mix(&wide, &close, i / 20.0);
        const Camera out = camera_mix(&close, &wide, 1 - i / 20.0);
        g_assert_true(rect_contains(AREA, camera_to_page(&in, close.focus)));
        assert_near(camera_to_page(&in, close.focus), camera_to_page(&out, close.focus));
        g_assert_cmpfloat_with_epsilon(log10(in.scale / wide.scale), 4 * i / 20.0, 1e-9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/fit", test_fit);
    g_test_add_func("/camera/zoom-and-pan", test_zoom_and_pan);
    g_test_add_func("/camera/mix-keeps-the-subject-in-sight", test_mix_keeps_the_subject_in_sight);
    return g_test_run();
}
