#include "scene/edit.h"

#include "scene/number.h"
#include "scene/pairs.h"
#include "scene/room.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

Scene *scene_new_with_ball(const Scene *scene, Vec2 place, GError **error)
{
    const uint32_t count = scene->world.ball_count;
    const Ball *last = &scene->world.balls[count - 1];
    Ball ball = {.mass = last->mass, .radius = last->radius, .position = place};
    if (!room_find(scene, NULL, &ball)) {
        scene_refuse(error, _("There is no room for another ball. Make the table larger."));
        return NULL;
    }
    Scene *draft = scene_copy(scene);
    draft->world.ball_count++;
    draft->world.balls = g_renew(Ball, draft->world.balls, count + 1);
    draft->labels = g_renew(BallLabel, draft->labels, count + 1);
    draft->world.balls[count] = ball;
    draft->labels[count] = (BallLabel){0};
    return scene_finish(draft, error);
}

Scene *scene_new_without_ball(const Scene *scene, uint32_t index, GError **error)
{
    Scene *draft = scene_copy(scene);
    g_free(draft->labels[index].name);
    g_free(draft->labels[index].colour);
    draft->world.ball_count--;
    for (uint32_t i = index; i < draft->world.ball_count; i++) {
        draft->world.balls[i] = draft->world.balls[i + 1];
        draft->labels[i] = draft->labels[i + 1];
    }
    pairs_remove_ball(&draft->world, index);
    return scene_finish(draft, error);
}

Scene *scene_new_apart(const Scene *draft, GError **error)
{
    g_autoptr(Scene) apart = scene_copy(draft);
    World *world = &apart->world;
    g_autoptr(Crowd) crowd = crowd_new(world->balls, world->ball_count);
    for (uint32_t rank = 0; rank < world->ball_count; rank++) {
        const uint32_t index = crowd_get_order(crowd)[rank];
        if (!room_find(apart, crowd, &world->balls[index])) {
            scene_refuse(error, _("There is no room on the table for ball %u."), index + 1);
            return NULL;
        }
        crowd_add(crowd, index);
    }
    return scene_finish(g_steal_pointer(&apart), error);
}

Scene *scene_new_one_dimensional(const Scene *scene, GError **error)
{
    const World *world = &scene->world;
    double line = world->balls[0].position.y;
    for (uint32_t i = 1; i < world->ball_count; i++) {
        if (world->balls[i].position.y != line) {
            line = world->table.height / 2;
        }
    }
    g_autoptr(Scene) draft = scene_copy(scene);
    draft->one_dimensional = true;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        draft->world.balls[i].position.y = line;
        draft->world.balls[i].velocity.y = 0;
    }
    return scene_new_apart(draft, error);
}

Scene *scene_new_from_collision(const Collision *collision, GError **error)
{
    static const double radius = 0.25;
    static const double longest_run_up = 1.5;
    const Contact *contact = &collision->contacts[0];
    g_return_val_if_fail(collision->ball_count == 2, NULL);

    Scene *draft = scene_new_draft(2);
    World *world = &draft->world;
    world->table.walls = false;
    world->restitution = contact->restitution;
    const Vec2 middle = vec2(world->table.width / 2, world->table.height / 2);
    const double top_speed =
        fmax(vec2_length(collision->balls[0].before), vec2_length(collision->balls[1].before));
    const double time = 1 / number_round_step(top_speed / longest_run_up);
    draft->one_dimensional = true;
    for (int i = 0; i < 2; i++) {
        const Participant *given = &collision->balls[i];
        const Vec2 at_contact = vec2_along(middle, contact->normal, i == 0 ? -radius : radius);
        const Vec2 start = vec2_along(at_contact, given->before, -time);
        world->balls[i] = (Ball){given->mass, radius,
                                 vec2(number_tidy(start.x), number_tidy(start.y)), given->before};
        draft->one_dimensional &= contact->normal.y == 0 && given->before.y == 0;
    }
    return scene_finish(draft, error);
}
