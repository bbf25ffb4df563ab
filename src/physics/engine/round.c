#include "physics/engine/round.h"

void round_clear(Round *round)
{
    g_free(round->collision.contacts);
    g_free(round->collision.balls);
    g_free(round->chosen);
    g_free(round->involved);
}

static void make_room(Round *round, const Group *group)
{
    if (group->touch_count > round->contact_room) {
        round->contact_room = group->touch_count;
        round->collision.contacts =
            g_renew(Contact, round->collision.contacts, round->contact_room);
        round->chosen = g_renew(bool, round->chosen, round->contact_room);
    }
    if (group->member_count > round->ball_room) {
        round->ball_room = group->member_count;
        round->collision.balls = g_renew(Participant, round->collision.balls, round->ball_room);
        g_free(round->involved);
        round->involved = g_new0(bool, round->ball_room);
    }
}

static bool list_chosen(Round *round, const Group *group, const Body *bodies, const World *world)
{
    Collision *collision = &round->collision;
    collision->time = group->time.time;
    collision->settling = false;
    collision->contact_count = collision->ball_count = 0;
    round->restitution = 1;

    for (uint32_t i = 0; i < group->touch_count; i++) {
        if (!round->chosen[i]) {
            continue;
        }
        const Touch *touch = &group->touches[i];
        const uint32_t a = group->members[touch->a];
        const uint32_t b = group->members[touch->b];
        const double restitution =
            touch->wall == WALL_NONE ? world_restitution(world, a, b) : world->wall_restitution;
        collision->contacts[collision->contact_count++] =
            (Contact){.a = a,
                      .b = b,
                      .wall = touch->wall,
                      .normal = vec2_unit(touch->apart),
                      .restitution = restitution};
        round->restitution = MIN(round->restitution, restitution);
        round->involved[touch->a] = round->involved[touch->b] = true;
    }
    for (uint32_t i = 0; i < group->member_count; i++) {
        if (round->involved[i]) {
            const Ball ball = body_at(&bodies[group->members[i]], group->time);
            collision->balls[collision->ball_count++] = participant_of(group->members[i], &ball);
            round->involved[i] = false;
        }
    }
    return collision->contact_count > 0;
}

bool round_list_closing(Round *round, const Group *group, const Body *bodies, const World *world)
{
    make_room(round, group);
    for (uint32_t i = 0; i < group->touch_count; i++) {
        const Touch *touch = &group->touches[i];
        const Vec2 a = bodies[group->members[touch->a]].ball.velocity;
        const Vec2 b = bodies[group->members[touch->b]].ball.velocity;
        round->chosen[i] = is_closing(touch->apart, a, touch->wall == WALL_NONE ? b : vec2(0, 0));
    }
    return list_chosen(round, group, bodies, world);
}

bool round_list_all(Round *round, const Group *group, const Body *bodies, const World *world)
{
    make_room(round, group);
    for (uint32_t i = 0; i < group->touch_count; i++) {
        round->chosen[i] = true;
    }
    return list_chosen(round, group, bodies, world);
}

bool round_list_pushed(Round *round, const Group *group, const Body *bodies, const World *world)
{
    for (uint32_t i = 0; i < group->touch_count; i++) {
        round->chosen[i] = round->collision.contacts[i].impulse > 0;
    }
    return list_chosen(round, group, bodies, world);
}

bool round_is_slower(const Round *round, double speed)
{
    const Collision *collision = &round->collision;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        Vec2 relative = collision_find(collision, contact->a)->before;
        if (contact->wall == WALL_NONE) {
            relative = vec2_sub(relative, collision_find(collision, contact->b)->before);
        }
        if (vec2_dot(relative, contact->normal) >= speed) {
            return false;
        }
    }
    return true;
}
