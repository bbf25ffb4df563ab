#include "scene/bonds.h"

#include "physics/flight.h"
#include "physics/sets.h"
#include "scene/limits.h"
#include "scene/placement.h"

#include <glib/gi18n.h>

static bool check_bond(const World *world, Bond bond, uint32_t *bodies, GError **error)
{
    if (bond.a == bond.b) {
        return input_refuse(error, _("A pair needs two different balls."));
    }
    if (bond.b >= world->ball_count) {
        return input_refuse(error, _("There is no ball %u."), bond.b + 1);
    }
    if (!sets_join(bodies, bond.a, bond.b)) {
        return input_refuse(error, _("They are joined already, directly or through other balls."));
    }
    const Ball *a = &world->balls[bond.a];
    const Ball *b = &world->balls[bond.b];
    if (!pair_touches(a->position, b->position, a->radius + b->radius)) {
        return input_refuse(error, _("They must touch at the start, but the gap is %.4g m."),
                            vec2_distance(a->position, b->position) - a->radius - b->radius);
    }
    if (a->velocity.x != b->velocity.x || a->velocity.y != b->velocity.y) {
        return input_refuse(error, _("They must have the same velocity at the start."));
    }
    return true;
}

static bool check_explosion(const World *world, const Explosion *explosion, GError **error)
{
    return limit_check(LIMIT_TIME, explosion->time, error) &&
           limit_check(LIMIT_ENERGY, explosion->energy, error) &&
           (world_parting_speed(world, explosion) <= MAX_SPEED ||
            input_refuse(error, _("So much energy would part them faster than 3e8 m/s.")));
}

bool bonds_check(const World *world, GError **error)
{
    if (!limit_check(LIMIT_EXPLOSION_COUNT, world->explosion_count, error)) {
        return false;
    }
    g_autofree uint32_t *bodies = sets_new(world->ball_count);
    for (uint32_t i = 0; i < world->bond_count; i++) {
        const Bond bond = world->bonds[i];
        if (!check_bond(world, bond, bodies, error)) {
            /* Translators: the place of an error. A sentence with its cause follows. */
            g_prefix_error(error, _("Joined balls %u and %u: "), bond.a + 1, bond.b + 1);
            return false;
        }
    }
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const Explosion *explosion = &world->explosions[i];
        const Bond bond = {explosion->a, explosion->b};
        if (!check_bond(world, bond, bodies, error) || !check_explosion(world, explosion, error)) {
            /* Translators: the place of an error. A sentence with its cause follows. */
            g_prefix_error(error, _("Explosion of balls %u and %u: "), bond.a + 1, bond.b + 1);
            return false;
        }
    }
    return true;
}

GArray *bonds_dup_walk(const World *world, uint32_t ball)
{
    uint32_t count = 0;
    g_autofree Bond *bonds = world_dup_bonds(world, &count);
    /* Each ball has a list of the bonds' ends that lie on it. Bond i has the ends 2i + 1 and 2i
     * + 2. */
    uint32_t *heads = g_new0(uint32_t, world->ball_count);
    uint32_t *nexts = g_new(uint32_t, 2 * (size_t)count + 1);
    for (uint32_t end = 1; end <= 2 * count; end++) {
        const Bond bond = bonds[(end - 1) / 2];
        uint32_t *head = &heads[end % 2 == 1 ? bond.a : bond.b];
        nexts[end] = *head;
        *head = end;
    }

    GArray *walk = g_array_new(FALSE, FALSE, sizeof(Bond));
    for (guint done = 0; done <= walk->len; done++) {
        const Bond last = done > 0 ? g_array_index(walk, Bond, done - 1) : (Bond){ball, ball};
        for (uint32_t end = heads[last.b]; end != 0; end = nexts[end]) {
            const Bond bond = bonds[(end - 1) / 2];
            const Bond onward = {last.b, end % 2 == 1 ? bond.b : bond.a};
            if (onward.b != last.a) {
                g_array_append_val(walk, onward);
            }
        }
    }
    g_free(heads);
    g_free(nexts);
    return walk;
}

void bonds_unset(World *world, uint32_t a, uint32_t b)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->bond_count; i++) {
        const Bond bond = world->bonds[i];
        if (bond.a != MIN(a, b) || bond.b != MAX(a, b)) {
            world->bonds[kept++] = bond;
        }
    }
    world->bond_count = kept;
    kept = 0;
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const Explosion explosion = world->explosions[i];
        if (explosion.a != MIN(a, b) || explosion.b != MAX(a, b)) {
            world->explosions[kept++] = explosion;
        }
    }
    world->explosion_count = kept;
}

/* False if either is the ball that goes. */
static bool renumber(uint32_t *a, uint32_t *b, uint32_t removed)
{
    const bool stays = *a != removed && *b != removed;
    *a -= *a > removed;
    *b -= *b > removed;
    return stays;
}

void bonds_remove_ball(World *world, uint32_t index)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->bond_count; i++) {
        Bond bond = world->bonds[i];
        if (renumber(&bond.a, &bond.b, index)) {
            world->bonds[kept++] = bond;
        }
    }
    world->bond_count = kept;
    kept = 0;
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        Explosion explosion = world->explosions[i];
        if (renumber(&explosion.a, &explosion.b, index)) {
            world->explosions[kept++] = explosion;
        }
    }
    world->explosion_count = kept;
}

void bonds_follow(World *world, const World *before, uint32_t ball)
{
    const Ball *was = before->balls;
    const bool moved = vec2_distance(world->balls[ball].position, was[ball].position) > 0 ||
                       world->balls[ball].radius != was[ball].radius;
    g_autoptr(GArray) walk = bonds_dup_walk(before, ball);
    for (guint i = 0; i < walk->len; i++) {
        const Bond bond = g_array_index(walk, Bond, i);
        const Ball *leader = &world->balls[bond.a];
        Ball *follower = &world->balls[bond.b];
        follower->velocity = leader->velocity;
        if (moved) {
            const Vec2 direction = vec2_unit(vec2_sub(was[bond.b].position, was[bond.a].position));
            follower->position = placement_beside(leader, follower->radius, direction);
        }
    }
}
