#include "player/apply-what-if.h"

#include "scene/file/lessons.h"
#include "scene/pairs.h"

static void set_law(World *world, const Contact *contact)
{
    if (contact->wall >= WALL_CUSHION) {
        world->table.cushions[contact->wall - WALL_CUSHION].restitution = contact->restitution;
    } else if (contact->wall != WALL_NONE) {
        world->wall_restitution = contact->restitution;
    } else if (world->ball_count == 2 && world->pair_count == 0) {
        world->stick = contact->law == LAW_STICK;
        world->restitution = world->stick ? world->restitution : contact->restitution;
    } else if (contact->law == LAW_STICK) {
        pairs_set_stick(world, contact->a, contact->b);
    } else {
        pairs_set(world, contact->a, contact->b, contact->restitution);
    }
}

/* The members of a body move as the one that stands for it does, and share its change of mass. */
static void change_ball(Scene *draft, uint32_t index, const Participant *actual,
                        const Participant *variant, double run_up)
{
    Ball *ball = &draft->world.balls[index];
    const Vec2 shift = vec2_sub(variant->position, actual->position);
    const Vec2 turn = vec2_sub(variant->before, actual->before);
    ball->mass =
        variant->mass == actual->mass ? ball->mass : ball->mass / actual->mass * variant->mass;
    ball->position = vec2_along(vec2_add(ball->position, shift), turn, -run_up);
    ball->velocity = vec2_add(ball->velocity, turn);
    draft->one_dimensional &= shift.y == 0 && turn.y == 0;
}

static Scene *start_at(Run *run, Moment start, const Collision *actual, const Collision *variant,
                       GError **error)
{
    Scene *draft = scene_copy(run->scene);
    const Snapshot snapshot = timeline_snapshot(run->timeline, start);
    scene_start_from(draft, &snapshot);
    for (uint32_t i = 0; i < draft->world.ball_count; i++) {
        const Participant *ball = collision_find(actual, i);
        if (ball != NULL) {
            change_ball(draft, i, ball, &variant->balls[ball - actual->balls],
                        actual->time - start.time);
        }
    }
    if (variant->contacts->restitution != actual->contacts->restitution ||
        variant->contacts->law != actual->contacts->law) {
        set_law(&draft->world, variant->contacts);
    }
    lessons_drop_stock_words(&draft->lesson);
    return scene_finish(draft, error);
}

Scene *apply_what_if(Run *run, const Collision *actual, const Collision *variant, GError **error)
{
    g_autoptr(Entry) previous =
        timeline_dup_previous(run->timeline, run->entry->before, ENTRIES_ALL);
    Scene *scene =
        start_at(run, previous != NULL ? previous->after : (Moment){0}, actual, variant, NULL);
    /* A new aim can put the start through a wall; the collision itself may still have room. */
    return scene != NULL ? scene : start_at(run, run->entry->before, actual, variant, error);
}
