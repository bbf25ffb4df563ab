#include "draw/handles/handles.h"

#include "draw/picture/picture-draw.h"

static void test_every_ring_is_in_reach(void)
{
    const Rect area = {0, 0, 700, 600};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Scene) scene = scene_new_opening();
    Handles handles = {.appearance = {.scene = scene, .text_size = DEFAULT_TEXT_SIZE}};
    for (int i = 0; i < 200; i++) {
        const Vec2 corner =
            vec2(g_rand_boolean(random) ? 0.3 : 5.7, g_rand_boolean(random) ? 0.3 : 3.7);
        const Vec2 velocity =
            vec2_polar(g_rand_int_range(random, 0, 4), g_rand_int_range(random, 0, 360));
        scene->world.balls[0] = (Ball){3, 0.3, corner, velocity};
        handles.camera = picture_frame_table(&scene->world, 0, area, &handles.appearance);
        handles.camera.arrow_scale *= g_rand_double_range(random, 0.25, 2.5);
        handles.camera = handles_fit_camera(&handles, area);
        g_assert_true(rect_contains(rect_inset(area, 12), handles_locate_arrow(&handles, 0)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handles/every-ring-is-in-reach", test_every_ring_is_in_reach);
    return g_test_run();
}
