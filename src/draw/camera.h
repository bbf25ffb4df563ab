/* Maps the table (metres, y up) to the page (y down). */
#pragma once

#include "draw/rect.h"
#include "physics/world.h"

typedef struct {
    Vec2 focus;         /* a point of the table */
    Vec2 anchor;        /* where it lies on the page */
    double scale;       /* page units a metre */
    double arrow_scale; /* page units a metre per second, for every velocity arrow */
} Camera;

Vec2 camera_to_page(const Camera *camera, Vec2 point);
Vec2 camera_to_table(const Camera *camera, Vec2 point);

/* Where the arrow of a velocity ends, and the velocity whose arrow ends at `tip`. */
Vec2 camera_arrow_tip(const Camera *camera, Vec2 position, Vec2 velocity);
Vec2 camera_arrow_velocity(const Camera *camera, Vec2 position, Vec2 tip);

/* A direction on the table as one on the page, or the other way. */
static inline Vec2 camera_flip(Vec2 direction)
{
    return vec2(direction.x, -direction.y);
}

/* Whether several balls all run along one level line, where each arrow may cross the next ball. */
bool balls_run_in_file(const Ball *balls, uint32_t count);

/* The whole table in `area`, with arrows that suit the world's speeds. */
Camera camera_fit_world(const World *world, Rect area);

/* Part of the way from one to the other, zooming evenly. */
Camera camera_mix(const Camera *from, const Camera *to, double share);

/* Zooming keeps what is under `pivot` there. */
Camera camera_zoom(const Camera *camera, Vec2 pivot, double factor);
Camera camera_pan(const Camera *camera, Vec2 offset);
