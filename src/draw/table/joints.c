#include "draw/table/joints.h"

#include "draw/pen.h"

#define GLUE_SHARE 0.55 /* how far it reaches to each side, against the smaller radius */
#define LEAST_RADIUS 2.5
#define MOST_RADIUS 1e5 /* beyond it, Cairo's coordinates are at risk */

enum { RIM_STEPS = 6, SPARK_POINTS = 8 };

/* Follows a ball's rim across the point of touch. `inward` points from there to its centre. */
static void path_rim(cairo_t *cr, Vec2 touch, Vec2 inward, double radius, double reach)
{
    for (int i = -RIM_STEPS; i <= RIM_STEPS; i++) {
        const double aside = reach * i / RIM_STEPS;
        const double depth = aside * aside / (radius + sqrt(radius * radius - aside * aside));
        const Vec2 point =
            vec2_along(vec2_along(touch, inward, depth), vec2_perpendicular(inward), aside);
        cairo_line_to(cr, point.x, point.y);
    }
}

void joints_draw_dab(cairo_t *cr, Vec2 touch, Vec2 normal, Vec2 radii, double fade,
                     const Appearance *appearance)
{
    const double smaller = fmin(radii.x, radii.y);
    const Palette *palette = appearance->palette;
    const Pen pen = {colour_mix(palette->ink, palette->paper, 0.2 + 0.8 * fade),
                     .width = fmin(0.15 * smaller, 0.25 * appearance->text_size)};
    cairo_new_path(cr);
    path_rim(cr, touch, vec2_scale(normal, -1), radii.x, GLUE_SHARE * smaller);
    path_rim(cr, touch, normal, radii.y, GLUE_SHARE * smaller);
    cairo_close_path(cr);
    pen_use(cr, &pen);
    cairo_fill_preserve(cr);
    cairo_stroke(cr);
}

typedef struct {
    Vec2 touch, normal, radii; /* on the page */
    bool in_sight;
} Joint;

static Joint locate(const Picture *picture, uint32_t first, uint32_t second)
{
    const Ball *a = &picture->snapshot.balls[first];
    const Ball *b = &picture->snapshot.balls[second];
    const Vec2 normal = vec2_unit(vec2_sub(b->position, a->position));
    const Vec2 touch = camera_to_page(&picture->camera, vec2_along(a->position, normal, a->radius));
    const Vec2 radii = vec2_scale(vec2(a->radius, b->radius), picture->camera.scale);
    const double smaller = fmin(radii.x, radii.y);
    return (Joint){touch, camera_flip(normal), radii,
                   smaller >= LEAST_RADIUS && smaller <= MOST_RADIUS &&
                       rect_distance(picture->bounds, touch) < smaller};
}

void joints_draw_glue(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance)
{
    for (uint32_t i = 0; i < picture->snapshot.bond_count; i++) {
        const Bond bond = picture->snapshot.bonds[i];
        const Joint joint = locate(picture, bond.a, bond.b);
        if (joint.in_sight) {
            joints_draw_dab(cr, joint.touch, joint.normal, joint.radii, fade, appearance);
        }
    }
}

void joints_draw_sample(cairo_t *cr, Vec2 centre, const Appearance *appearance)
{
    const double radius = 0.42 * appearance->text_size;
    const Pen rim = pen_new(appearance->palette->faint_ink, 1.2, appearance);
    pen_circle(cr, &rim, vec2(centre.x - radius, centre.y), radius);
    pen_circle(cr, &rim, vec2(centre.x + radius, centre.y), radius);
    joints_draw_dab(cr, centre, vec2(1, 0), vec2(1.4 * radius, 1.4 * radius), 0, appearance);
}

void joints_draw_spark(cairo_t *cr, Vec2 centre, double radius, const Appearance *appearance)
{
    cairo_new_path(cr);
    for (int i = 0; i < 2 * SPARK_POINTS; i++) {
        const Vec2 ray = vec2_polar(i % 2 == 0 ? radius : radius / 2, 180.0 * i / SPARK_POINTS);
        cairo_line_to(cr, centre.x + ray.x, centre.y + ray.y);
    }
    cairo_close_path(cr);
    pen_use(cr, &(Pen){appearance->palette->paper, .width = radius / 4});
    cairo_stroke_preserve(cr);
    colour_use(cr, appearance->palette->warning, 1);
    cairo_fill(cr);
}

void joints_draw_sparks(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    const World *world = appearance->scene != NULL ? &appearance->scene->world : NULL;
    if (world == NULL || world->ball_count != picture->snapshot.ball_count) {
        return;
    }
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const Explosion *explosion = &world->explosions[i];
        const Joint joint = locate(picture, explosion->a, explosion->b);
        if (explosion->time >= picture->snapshot.time && joint.in_sight) {
            const double smaller = fmin(joint.radii.x, joint.radii.y);
            joints_draw_spark(cr, joint.touch, fmin(0.42 * smaller + 2, appearance->text_size),
                              appearance);
        }
    }
}
