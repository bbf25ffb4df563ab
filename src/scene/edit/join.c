#include "scene/edit/join.h"

#include "formula/typed/number.h"
#include "physics/flight.h"
#include "scene/bonds.h"
#include "scene/placement.h"

#define ANGLE_STEP 15.0
#define EXPLOSION_TIME 1.0
#define PARTING_SHARE 0.25 /* of the table's width, a second */

Scene *scene_new_with_changed_ball(const Scene *scene, uint32_t index, Ball ball, GError **error)
{
    Scene *draft = scene_copy(scene);
    draft->world.balls[index] = ball;
    bonds_follow(&draft->world, &scene->world, index);
    return scene_finish(draft, error);
}

/* A draft in which the second ball, with its body, is brought to the first. They are not joined in
 * `loose`, and become so in a copy of `scene`. */
static Scene *new_brought_together(const Scene *scene, const World *loose, Bond pair,
                                   const Vec2 *direction)
{
    Scene *draft = scene_copy(scene);
    const Ball *first = &draft->world.balls[pair.a];
    Ball *second = &draft->world.balls[pair.b];
    if (direction != NULL) {
        second->position = placement_beside(first, second->radius, *direction);
    }
    second->velocity = first->velocity;
    bonds_follow(&draft->world, loose, pair.b);
    return draft;
}

static Explosion usual_explosion(const World *world, Bond pair)
{
    const double first = world->balls[pair.a].mass;
    const double second = world->balls[pair.b].mass;
    const double speed = PARTING_SHARE * world->table.width;
    const double energy = first * second / (first + second) * speed * speed / 2;
    return (Explosion){MIN(pair.a, pair.b), MAX(pair.a, pair.b), EXPLOSION_TIME,
                       number_round_step(energy)};
}

Scene *scene_new_with_explosion(const Scene *scene, uint32_t first, uint32_t second, GError **error)
{
    const Bond pair = {first, second};
    g_autoptr(Scene) loose = scene_copy(scene);
    bonds_unset(&loose->world, first, second);
    g_autoptr(Scene) joined = scene_copy(loose);
    World *world = &joined->world;
    world->explosions = g_renew(Explosion, world->explosions, world->explosion_count + 1);
    world->explosions[world->explosion_count++] = usual_explosion(world, pair);

    const Ball *a = &world->balls[first];
    const Ball *b = &world->balls[second];
    if (pair_touches(a->position, b->position, a->radius + b->radius)) {
        return scene_finish(new_brought_together(joined, &loose->world, pair, NULL), error);
    }
    /* The nearest round angle that has room: its own, then further and further to each side. */
    const double step = scene->one_dimensional ? 180 : ANGLE_STEP;
    const double own = number_round(vec2_degrees(vec2_sub(b->position, a->position)), step);
    Scene *found = NULL;
    for (int turn = 0; found == NULL && turn * step < 360; turn++) {
        const int steps = turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2;
        const Vec2 direction = vec2_polar(1, own + steps * step);
        found = scene_finish(new_brought_together(joined, &loose->world, pair, &direction),
                             (turn + 1) * step < 360 ? NULL : error);
    }
    return found;
}

Scene *scene_new_with_explosion_turned(const Scene *scene, uint32_t explosion, double degrees,
                                       GError **error)
{
    const Bond pair = {scene->world.explosions[explosion].a, scene->world.explosions[explosion].b};
    g_auto(World) loose = world_copy(&scene->world);
    bonds_unset(&loose, pair.a, pair.b);
    const Vec2 direction = vec2_polar(1, degrees);
    return scene_finish(new_brought_together(scene, &loose, pair, &direction), error);
}

Scene *scene_new_unjoined(const Scene *scene, uint32_t a, uint32_t b, GError **error)
{
    Scene *draft = scene_copy(scene);
    bonds_unset(&draft->world, a, b);
    return scene_finish(draft, error);
}
