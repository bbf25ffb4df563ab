#include "player/apply-what-if.h"

#include "scene/file/lessons.h"
#include "scene/pairs.h"

static void set_restitution(World *world, const Contact *contact)
{
    if (contact->wall != WALL_NONE) {
        world->wall_restitution = contact->restitution;
    } else if (world->ball_count == 2 && world->pair_count == 0) {
        world->restitution = contact->restitution;
    } else {
        pairs_set(world, contact->a, contact->b, contact->restitution);
    }
}

/* One of Carom's lessons would now make a false point. A teacher's own words are theirs to mend. */
static void drop_stock_lesson(Lesson *lesson)
{
    for (const char *const *id = lessons_get_ids(); *id != NULL && lesson->point != NULL; id++) {
        g_autoptr(Scene) stock = lessons_load(*id, NULL);
        if (g_str_equal(lesson->point, stock->lesson.point)) {
            lesson_clear(lesson);
        }
    }
}

static Scene *start_at(Run *run, Moment start, const Collision *actual, const Collision *variant,
                       GError **error)
{
    Scene *draft = scene_copy(run->scene);
    World *world = &draft->world;
    memcpy(world->balls, timeline_snapshot(run->timeline, start).balls,
           world->ball_count * sizeof(Ball));
    for (uint32_t i = 0; i < variant->ball_count; i++) {
        Ball *ball = &world->balls[variant->balls[i].ball];
        const Vec2 shift = vec2_sub(variant->balls[i].position, actual->balls[i].position);
        const Vec2 turn = vec2_sub(variant->balls[i].before, actual->balls[i].before);
        ball->mass = variant->balls[i].mass;
        ball->position =
            vec2_along(vec2_add(ball->position, shift), turn, start.time - actual->time);
        ball->velocity = vec2_add(ball->velocity, turn);
        draft->one_dimensional &= shift.y == 0 && turn.y == 0;
    }
    if (variant->contacts[0].restitution != actual->contacts[0].restitution) {
        set_restitution(world, &variant->contacts[0]);
    }
    drop_stock_lesson(&draft->lesson);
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
