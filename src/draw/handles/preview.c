#include "draw/handles/preview.h"

#include "draw/pen.h"

enum { MAX_BALLS = 40, MAX_BOUNCES = 3 };

typedef struct {
    cairo_t *cr;
    const Camera *camera;
    const Appearance *appearance;
    Vec2 reached[MAX_BALLS]; /* how far each path is drawn */
} Preview;

/* Long enough for the fastest ball to cross the table twice; 0 if none moves. */
static double find_horizon(const World *world)
{
    const double top_speed = world_top_speed(world);
    return top_speed > 0 ? 2 * hypot(world->table.width, world->table.height) / top_speed : 0;
}

static void extend_path(Preview *preview, uint32_t index, Vec2 to)
{
    Pen pen = pen_new(appearance_ball_colour(preview->appearance, index), 2.2, preview->appearance);
    pen.dash = DASH_DOTS;
    pen.fade = 0.2;
    if (vec2_distance(preview->reached[index], to) * preview->camera->scale > 1) {
        pen_line(preview->cr, &pen, camera_to_page(preview->camera, preview->reached[index]),
                 camera_to_page(preview->camera, to));
    }
    preview->reached[index] = to;
}

static void draw_meeting(const Preview *preview, const Collision *collision)
{
    const Camera *camera = preview->camera;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        Pen pen = pen_new(appearance_ball_colour(preview->appearance, ball->ball), 1.5,
                          preview->appearance);
        pen.dash = DASH_SHORT;
        if (vec2_length(ball->before) > 0) {
            pen_circle(preview->cr, &pen, camera_to_page(camera, ball->position),
                       ball->radius * camera->scale);
        }
    }
    const Pen spot = pen_new(preview->appearance->palette->normal, 1, preview->appearance);
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        pen_dot(preview->cr, &spot,
                camera_to_page(camera, collision_contact_point(collision, &collision->contacts[i])),
                0.22 * preview->appearance->text_size, preview->appearance);
    }
}

/* `rounds` is how many to draw: up to the balls' meeting if that comes soon, or else the first,
 * or the first few among cushions. */
static Collision *dup_meeting(const World *world, int *rounds)
{
    g_autoptr(Engine) engine = engine_new(world, (EngineOptions){ENGINE_EXACT, DEFAULT_FPS});
    const double horizon = find_horizon(world);
    for (*rounds = 1;
         *rounds <= MAX_BOUNCES + 1 && engine_advance(engine, horizon) == ENGINE_COLLIDED;
         (*rounds)++) {
        if (collision_joins_balls(engine_get_collision(engine))) {
            return collision_copy(engine_get_collision(engine));
        }
    }
    *rounds = world->table.cushion_count > 0 ? MAX_BOUNCES : 1;
    return NULL;
}

Collision *preview_dup_meeting(const World *world)
{
    int rounds = 0;
    return world->ball_count <= MAX_BALLS ? dup_meeting(world, &rounds) : NULL;
}

void preview_draw(cairo_t *cr, const Camera *camera, const Appearance *appearance)
{
    const World *world = &appearance->scene->world;
    if (world->ball_count > MAX_BALLS) {
        return;
    }
    Preview preview = {.cr = cr, .camera = camera, .appearance = appearance};
    for (uint32_t i = 0; i < world->ball_count; i++) {
        preview.reached[i] = world->balls[i].position;
    }
    const double horizon = find_horizon(world);
    g_autoptr(Engine) engine = engine_new(world, (EngineOptions){ENGINE_EXACT, DEFAULT_FPS});
    int rounds = 0;
    g_autoptr(Collision) meeting = dup_meeting(world, &rounds);
    cairo_save(cr);
    for (int round = 0; round < rounds; round++) {
        const Collision *last = engine_advance(engine, horizon) == ENGINE_COLLIDED
                                    ? engine_get_collision(engine)
                                    : NULL;
        for (uint32_t i = 0; last != NULL && i < last->ball_count; i++) {
            extend_path(&preview, last->balls[i].ball, last->balls[i].position);
        }
        for (uint32_t i = 0; last != NULL && i < last->rider_count; i++) {
            extend_path(&preview, last->riders[i].ball, last->riders[i].position);
        }
    }
    for (uint32_t i = 0; i < world->ball_count; i++) {
        extend_path(&preview, i, engine_get_ball(engine, i).position);
    }
    if (meeting != NULL) {
        draw_meeting(&preview, meeting);
    }
    cairo_restore(cr);
}
