/* A whole picture of a crowd, table and all, against a blank page with an arc and a fill for each
 * ball. Fails if 10,000 balls are not at least four times faster, or if the live panel's numbers,
 * made afresh for every frame, would add more than a tenth to the picture's time. */
#include "draw/picture/picture-draw.h"
#include "draw/sample.h"
#include "physics/gas.h"
#include "player/page/now.h"

#include <time.h>

enum { WIDTH = 1366, HEIGHT = 670, TRIES = 7, GOAL_BALLS = 10000 };

#define GOAL 4.0
#define MOST_FOR_PANEL 0.1

typedef void (*Painter)(cairo_t *cr, const Picture *picture, const Appearance *appearance);

static void paint_arcs(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    colour_use(cr, appearance->palette->paper, 1);
    cairo_paint(cr);
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const Vec2 centre = camera_to_page(&picture->camera, ball->position);
        colour_use(cr, appearance_ball_colour(appearance, i), 1);
        cairo_arc(cr, centre.x, centre.y, ball->radius * picture->camera.scale, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static void paint_picture(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    picture_draw(cr, picture, appearance, NULL);
}

static void list_numbers(cairo_t *cr G_GNUC_UNUSED, const Picture *picture,
                         const Appearance *appearance G_GNUC_UNUSED)
{
    Picture crowd = *picture;
    BallLabel label = {0};
    crowd.chosen = 1;
    page_table_free(now_dup_table(&crowd, &(Scene){.world.ball_count = 1, .labels = &label}));
}

/* The least processor time of each over a few tries, in milliseconds. They take turns, so that a
 * busy spell falls on both. */
static void time_painters(const World *world, int device_scale, double least[3])
{
    const Painter painters[] = {paint_arcs, paint_picture, list_numbers};
    const Appearance appearance = sample_get_appearance(DEFAULT_TEXT_SIZE);
    Picture picture = sample_get_moving_picture(world, vec2(WIDTH, HEIGHT));
    picture.show = DEFAULT_DISPLAY.show;
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, WIDTH * device_scale, HEIGHT * device_scale);
    cairo_surface_set_device_scale(image, device_scale, device_scale);
    least[0] = least[1] = least[2] = INFINITY;
    for (int i = 0; i < 3 * TRIES; i++) {
        cairo_t *cr = cairo_create(image);
        const clock_t start = clock();
        painters[i % 3](cr, &picture, &appearance);
        least[i % 3] = fmin(least[i % 3], 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
        cairo_destroy(cr);
    }
}

int main(void)
{
    bool met = true;
    g_print("%7s %6s %9s %12s %6s %6s\n", "balls", "scale", "arcs, ms", "picture, ms", "ratio",
            "panel");
    for (uint32_t count = GOAL_BALLS; count <= 10 * GOAL_BALLS; count *= 10) {
        g_auto(World) world = gas_world(count, 0.3, 1);
        for (int scale = 1; scale <= 2; scale++) {
            double times[3];
            time_painters(&world, scale, times);
            const double ratio = times[0] / times[1];
            g_print("%7u %6d %9.1f %12.1f %6.1f %6.3f\n", count, scale, times[0], times[1], ratio,
                    times[2] / times[1]);
            met = met &&
                  (count != GOAL_BALLS || (ratio >= GOAL && times[2] <= MOST_FOR_PANEL * times[1]));
        }
    }
    return !met;
}
