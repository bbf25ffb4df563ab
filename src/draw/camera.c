#include "draw/camera.h"

/* Page units a metre: from the largest table as a speck to the smallest ball as a wall. */
#define MIN_SCALE 1e-6
#define MAX_SCALE 1e12

Vec2 camera_to_page(const Camera *camera, Vec2 point)
{
    return vec2_along(camera->anchor, camera_flip(vec2_sub(point, camera->focus)), camera->scale);
}

Vec2 camera_to_table(const Camera *camera, Vec2 point)
{
    return vec2_along(camera->focus, camera_flip(vec2_sub(point, camera->anchor)),
                      1 / camera->scale);
}

Vec2 camera_arrow_tip(const Camera *camera, Vec2 position, Vec2 velocity)
{
    return vec2_along(camera_to_page(camera, position), camera_flip(velocity), camera->arrow_scale);
}

Vec2 camera_arrow_velocity(const Camera *camera, Vec2 position, Vec2 tip)
{
    const Vec2 arrow = vec2_sub(tip, camera_to_page(camera, position));
    return vec2_scale(camera_flip(arrow), 1 / camera->arrow_scale);
}

bool balls_run_in_file(const Ball *balls, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (balls[i].velocity.y != 0 || balls[i].position.y != balls[0].position.y) {
            return false;
        }
    }
    return count > 1;
}

Camera camera_fit_world(const World *world, Rect area)
{
    const Table *table = &world->table;
    const double shorter = fmax(1, fmin(area.width, area.height));
    const Rect room = rect_inset(area, fmin(32, 0.07 * shorter));
    const double scale =
        fmin(fmax(1, room.width) / table->width, fmax(1, room.height) / table->height);

    double top_speed = 0;
    double least_radius = INFINITY;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        top_speed = fmax(top_speed, vec2_length(world->balls[i].velocity));
        least_radius = fmin(least_radius, world->balls[i].radius);
    }
    /* The more balls, the less room each has for its arrow. */
    double longest = shorter * fmin(0.22, 0.6 / sqrt(fmax(1, world->ball_count)));
    if (world->ball_count > 2 && balls_run_in_file(world->balls, world->ball_count)) {
        /* In a row, an arrow stops short of the next one's root, unless it would then be a stub. */
        longest = CLAMP(1.7 * least_radius * scale, longest / 4, longest);
    }
    return (Camera){.focus = vec2(table->width / 2, table->height / 2),
                    .anchor = rect_centre(area),
                    .scale = scale,
                    .arrow_scale = longest / (top_speed > 0 ? top_speed : 2)};
}

static double mix_evenly(double from, double to, double share)
{
    return from * pow(to / from, share);
}

Camera camera_mix(const Camera *from, const Camera *to, double share)
{
    if (share <= 0 || share >= 1) {
        return share <= 0 ? *from : *to;
    }
    /* The closer camera's subject glides straight across the page, so it never leaves it. */
    const Vec2 focus = to->scale >= from->scale ? to->focus : from->focus;
    return (Camera){.focus = focus,
                    .anchor =
                        vec2_mix(camera_to_page(from, focus), camera_to_page(to, focus), share),
                    .scale = mix_evenly(from->scale, to->scale, share),
                    .arrow_scale = mix_evenly(from->arrow_scale, to->arrow_scale, share)};
}

Camera camera_zoom(const Camera *camera, Vec2 pivot, double factor)
{
    const double scale = CLAMP(camera->scale * factor, MIN_SCALE, MAX_SCALE);
    return (Camera){.focus = camera_to_table(camera, pivot),
                    .anchor = pivot,
                    .scale = scale,
                    .arrow_scale = camera->arrow_scale * scale / camera->scale};
}

Camera camera_pan(const Camera *camera, Vec2 offset)
{
    Camera moved = *camera;
    moved.anchor = vec2_add(camera->anchor, offset);
    return moved;
}
