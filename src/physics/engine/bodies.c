#include "physics/engine/bodies.h"

#include "physics/sets.h"

/* Goes from the last ball to the first. A mass is always summed in that order, so that its last bit
 * does not depend on how the body came about. */
static void link_members(Bodies *bodies, const uint32_t *balls, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        bodies->nexts[balls[i]] = NO_MEMBER;
        bodies->masses[balls[i]] = 0;
    }
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t ball = balls[i];
        const uint32_t first = sets_find(bodies->firsts, ball);
        bodies->firsts[ball] = first;
        bodies->masses[first] += bodies->world->balls[ball].mass;
        if (ball != first) {
            bodies->nexts[ball] = bodies->nexts[first];
            bodies->nexts[first] = ball;
        }
    }
}

static void follow_bonds(Bodies *bodies)
{
    const uint32_t count = bodies->world->ball_count;
    g_free(bodies->firsts);
    bodies->firsts = sets_new(count);
    for (uint32_t i = 0; i < bodies->bond_count; i++) {
        sets_join(bodies->firsts, bodies->bonds[i].a, bodies->bonds[i].b);
    }
    g_autofree uint32_t *all = sets_new(count);
    link_members(bodies, all, count);
}

void bodies_init(Bodies *bodies, const World *world)
{
    *bodies = (Bodies){
        .world = world,
        .nexts = g_new(uint32_t, world->ball_count),
        .masses = g_new(double, world->ball_count),
    };
    bodies->bonds = world_dup_bonds(world, &bodies->bond_count);
    /* With no ring, there are fewer bonds than balls. */
    bodies->bonds = g_renew(Bond, bodies->bonds, world->ball_count);
    follow_bonds(bodies);
}

void bodies_clear(Bodies *bodies)
{
    g_free(bodies->bonds);
    g_free(bodies->firsts);
    g_free(bodies->nexts);
    g_free(bodies->masses);
}

void bodies_set_bonds(Bodies *bodies, const Bond *bonds, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        bodies->bonds[i] = bonds[i];
    }
    bodies->bond_count = count;
    follow_bonds(bodies);
}

void bodies_join(Bodies *bodies, const Collision *sticking, const uint32_t *balls, uint32_t count)
{
    for (uint32_t i = 0; i < sticking->contact_count; i++) {
        const Contact *contact = &sticking->contacts[i];
        if (sets_join(bodies->firsts, contact->a, contact->b)) {
            bodies->bonds[bodies->bond_count++] = (Bond){contact->a, contact->b};
        }
    }
    link_members(bodies, balls, count);
}

void bodies_part(Bodies *bodies, Bond bond)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bodies->bond_count; i++) {
        if (bodies->bonds[i].a != bond.a || bodies->bonds[i].b != bond.b) {
            bodies->bonds[kept++] = bodies->bonds[i];
        }
    }
    bodies->bond_count = kept;
    follow_bonds(bodies);
}
