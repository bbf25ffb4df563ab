#include "draw/table/disc-raster.h"

enum { MIN_CROWD = 200, MAX_SIDE = 8192 };

/* In pixels. Anything smaller would flicker as it moves. */
#define MIN_RADIUS 0.7F

typedef struct {
    uint32_t *pixels; /* premultiplied ARGB, in rows with no gaps */
    int width, height;
} Canvas;

static uint32_t to_pixel(Colour colour)
{
    return 0xff000000U | (uint32_t)(colour.red * 255 + 0.5) << 16 |
           (uint32_t)(colour.green * 255 + 0.5) << 8 | (uint32_t)(colour.blue * 255 + 0.5);
}

/* Mixes two channels at a time; `share` is out of 256. */
static inline uint32_t mix_pixels(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t mask = 0x00ff00ffU;
    const uint32_t even = (from & mask) * (256 - share) + (to & mask) * share;
    const uint32_t odd = (from >> 8 & mask) * (256 - share) + (to >> 8 & mask) * share;
    return (even >> 8 & mask) | (odd & ~mask);
}

static void shade_disc(const Canvas *canvas, float x, float y, float radius, uint32_t pixel)
{
    const int left = MAX(0, (int)(x - radius));
    const int right = MIN(canvas->width - 1, (int)(x + radius));
    const int top = MAX(0, (int)(y - radius));
    const int bottom = MIN(canvas->height - 1, (int)(y + radius));
    /* Cover falls from 1 to 0 across the pixel that the rim runs through. It is taken as linear
     * in the square of the distance, which needs no root. */
    const float outer = (radius + 0.5F) * (radius + 0.5F);
    const float slope = 256 / (2 * radius);
    for (int row = top; row <= bottom; row++) {
        uint32_t *line = canvas->pixels + (size_t)row * (size_t)canvas->width;
        const float dy = (float)row + 0.5F - y;
        const float room = outer - dy * dy;
        for (int column = left; column <= right; column++) {
            const float dx = (float)column + 0.5F - x;
            const int cover = (int)((room - dx * dx) * slope);
            line[column] = mix_pixels(line[column], pixel, (uint32_t)CLAMP(cover, 0, 256));
        }
    }
}

static double get_pixel_scale(cairo_t *cr, const Picture *picture)
{
    if (picture->pixel_scale > 0) {
        return picture->pixel_scale;
    }
    Vec2 device;
    Vec2 unit = vec2(1, 0);
    cairo_surface_get_device_scale(cairo_get_target(cr), &device.x, &device.y);
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    return vec2_length(unit) * device.x;
}

/* The whole page units that the balls cover. */
static Rect get_covered(const Picture *picture)
{
    const Ball *balls = picture->snapshot.balls;
    Vec2 low = balls[0].position;
    Vec2 high = low;
    for (uint32_t i = 1; i < picture->snapshot.ball_count; i++) {
        const Vec2 position = balls[i].position;
        low = vec2(MIN(low.x, position.x), MIN(low.y, position.y));
        high = vec2(MAX(high.x, position.x), MAX(high.y, position.y));
    }
    const Rect centres =
        rect_between(camera_to_page(&picture->camera, low), camera_to_page(&picture->camera, high));
    const Rect seen = rect_crop(rect_inset(centres, -RASTER_MAX_RADIUS - 1), picture->bounds);
    return (Rect){floor(seen.x), floor(seen.y), ceil(seen.width) + 1, ceil(seen.height) + 1};
}

static void shade_balls(const Canvas *canvas, const Picture *picture, Rect area, double pixel_scale,
                        const Appearance *appearance)
{
    const Rect near = rect_inset(area, -RASTER_MAX_RADIUS);
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const Vec2 centre = camera_to_page(&picture->camera, ball->position);
        const double radius = ball->radius * picture->camera.scale;
        if (radius <= RASTER_MAX_RADIUS && rect_contains(near, centre)) {
            shade_disc(canvas, (float)((centre.x - area.x) * pixel_scale),
                       (float)((centre.y - area.y) * pixel_scale),
                       MAX(MIN_RADIUS, (float)(radius * pixel_scale)),
                       to_pixel(appearance_ball_colour(appearance, i)));
        }
    }
}

bool disc_raster_draw(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance)
{
    const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
    if (picture->snapshot.ball_count < MIN_CROWD || type == CAIRO_SURFACE_TYPE_PDF ||
        type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PS) {
        return false;
    }
    const Rect area = get_covered(picture);
    const double pixel_scale =
        fmin(get_pixel_scale(cr, picture), MAX_SIDE / fmax(area.width, area.height));
    Canvas canvas = {.width = (int)ceil(area.width * pixel_scale),
                     .height = (int)ceil(area.height * pixel_scale)};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, canvas.width, canvas.height);
    canvas.pixels = (uint32_t *)cairo_image_surface_get_data(image);
    if (canvas.pixels != NULL) {
        shade_balls(&canvas, picture, area, pixel_scale, appearance);
        cairo_surface_mark_dirty(image);
        cairo_surface_set_device_scale(image, pixel_scale, pixel_scale);
        cairo_save(cr);
        cairo_set_source_surface(cr, image, area.x, area.y);
        cairo_paint_with_alpha(cr, 1 - fade);
        cairo_restore(cr);
    }
    cairo_surface_destroy(image);
    return canvas.pixels != NULL;
}
