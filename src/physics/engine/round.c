#include "physics/engine/round.h"

#include "physics/engine/sticking.h"

#include <string.h>

/* Each round lists every ball of its bodies, so a long row that stuck one ball at a time would cost
 * the square of its length. In a group of more balls than this, it sticks in one round. */
#define MOST_STUCK_IN_TURN 64

void round_init(Round *round, const Group *group)
{
    *round = (Round){.group = group};
}

void round_clear(Round *round)
{
    g_free(round->collision.contacts);
    g_free(round->collision.balls);
    g_free(round->collision.riders);
    g_free(round->chosen);
    g_free(round->earlier_walls);
    g_free(round->roles);
}

static void begin(Round *round)
{
    const Group *group = round->group;
    Collision *collision = &round->collision;
    if (group->touch_count >= round->contact_room) {
        round->contact_room = group->touch_count + 1; /* an explosion needs no touch */
        collision->contacts = g_renew(Contact, collision->contacts, round->contact_room);
        round->chosen = g_renew(bool, round->chosen, round->contact_room);
        round->earlier_walls = g_renew(uint32_t, round->earlier_walls, round->contact_room);
    }
    if (group->member_count > round->ball_room) {
        round->ball_room = group->member_count;
        collision->balls = g_renew(Participant, collision->balls, round->ball_room);
        collision->riders = g_renew(Rider, collision->riders, round->ball_room);
        round->roles = g_renew(Role, round->roles, round->ball_room);
    }
    memset(round->roles, 0, group->member_count * sizeof(Role));
    collision->time = group->time.time;
    collision->settling = false;
    collision->contact_count = collision->ball_count = collision->rider_count = 0;
    round->restitution = 1;
}

static Role *role_of(const Round *round, uint32_t ball)
{
    return &round->roles[round->group->places[round->group->bodies->firsts[ball]]];
}

static void involve(Role *role, uint32_t ball)
{
    if (!role->involved) {
        role->involved = true;
        role->carrier = ball;
    }
}

/* A body can meet a cushion on both sides and at its ends, and each way is a contact of its own. */
static bool is_listed(const Round *round, const Role *role, const Contact *contact)
{
    for (uint32_t i = role->last_wall; i > 0; i = round->earlier_walls[i - 1]) {
        const Contact *listed = &round->collision.contacts[i - 1];
        if (listed->wall == contact->wall && listed->normal.x == contact->normal.x &&
            listed->normal.y == contact->normal.y) {
            return true;
        }
    }
    return false;
}

/* False if that body is listed at that wall already. */
static bool add_contact(Round *round, const Contact *contact)
{
    Role *first = role_of(round, contact->a);
    if (contact->wall != WALL_NONE) {
        if (is_listed(round, first, contact)) {
            return false;
        }
        round->earlier_walls[round->collision.contact_count] = first->last_wall;
        first->last_wall = round->collision.contact_count + 1;
    }
    involve(first, contact->a);
    involve(role_of(round, contact->b), contact->b);
    round->collision.contacts[round->collision.contact_count++] = *contact;
    round->restitution = MIN(round->restitution, contact->restitution);
    return true;
}

static void list_balls(Round *round)
{
    const Group *group = round->group;
    Collision *collision = &round->collision;
    for (uint32_t i = 0; i < group->member_count; i++) {
        const uint32_t index = group->members[i];
        const Role *role = role_of(round, index);
        if (!role->involved) {
            continue;
        }
        Ball ball = flight_at(&group->flights[index], group->time);
        if (role->carrier == index) {
            ball.mass = group->bodies->masses[group->bodies->firsts[index]];
            collision->balls[collision->ball_count++] = participant_of(index, &ball);
        } else {
            collision->riders[collision->rider_count++] =
                (Rider){index, role->carrier, ball.radius, ball.position};
        }
    }
}

static bool list_chosen(Round *round, Law law)
{
    const Group *group = round->group;
    const World *world = group->bodies->world;
    for (uint32_t i = 0; i < group->touch_count; i++) {
        if (!round->chosen[i]) {
            continue;
        }
        const Touch *touch = &group->touches[i];
        const uint32_t a = group->members[touch->a];
        const uint32_t b = group->members[touch->b];
        const double restitution = touch->wall == WALL_NONE
                                       ? world_restitution(world, a, b)
                                       : world_wall_restitution(world, touch->wall);
        const Contact contact = {
            a, b, touch->wall, law, vec2_unit(touch->apart), .restitution = restitution};
        round->chosen[i] = add_contact(round, &contact);
    }
    list_balls(round);
    return round->collision.contact_count > 0;
}

bool round_list_closing(Round *round)
{
    const Group *group = round->group;
    begin(round);
    bool sticking = false;
    for (uint32_t i = 0; i < group->touch_count; i++) {
        const Touch *touch = &group->touches[i];
        const Vec2 a = group->flights[group->members[touch->a]].ball.velocity;
        const Vec2 b = group->flights[group->members[touch->b]].ball.velocity;
        round->chosen[i] = is_closing(touch->apart, a, touch->wall == WALL_NONE ? b : vec2(0, 0));
        sticking |= round->chosen[i] && touch_sticks(group, touch);
    }
    for (uint32_t i = 0; sticking && i < group->touch_count; i++) {
        round->chosen[i] = round->chosen[i] && touch_sticks(group, &group->touches[i]);
    }
    if (sticking && group->member_count > MOST_STUCK_IN_TURN && group->touch_count > 1) {
        sticking_follow(group, round->chosen);
    }
    return list_chosen(round, sticking ? LAW_STICK : LAW_BOUNCE);
}

bool round_list_all(Round *round)
{
    begin(round);
    for (uint32_t i = 0; i < round->group->touch_count; i++) {
        round->chosen[i] = true;
    }
    return list_chosen(round, LAW_BOUNCE);
}

bool round_list_pushed(Round *round)
{
    const Contact *contact = round->collision.contacts;
    for (uint32_t i = 0; i < round->group->touch_count; i++) {
        round->chosen[i] = round->chosen[i] && contact++->impulse > 0;
    }
    begin(round);
    return list_chosen(round, LAW_BOUNCE);
}

void round_list_explosion(Round *round, const Explosion *explosion)
{
    const Group *group = round->group;
    const Vec2 apart = vec2_sub(flight_position(&group->flights[explosion->b], group->time),
                                flight_position(&group->flights[explosion->a], group->time));
    begin(round);
    add_contact(round, &(Contact){.a = explosion->a,
                                  .b = explosion->b,
                                  .normal = vec2_unit(apart),
                                  .law = LAW_EXPLODE,
                                  .energy = explosion->energy});
    list_balls(round);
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
