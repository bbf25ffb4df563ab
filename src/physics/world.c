#include "physics/world.h"

#include <stdlib.h>

World world_copy(const World *world)
{
    World copy = *world;
    copy.table.cushions =
        g_memdup2(world->table.cushions, world->table.cushion_count * sizeof(Cushion));
    copy.balls = g_memdup2(world->balls, world->ball_count * sizeof(Ball));
    copy.pairs = g_memdup2(world->pairs, world->pair_count * sizeof(PairRestitution));
    copy.bonds = g_memdup2(world->bonds, world->bond_count * sizeof(Bond));
    copy.explosions = g_memdup2(world->explosions, world->explosion_count * sizeof(Explosion));
    return copy;
}

void world_clear(World *world)
{
    g_free(world->table.cushions);
    g_free(world->balls);
    g_free(world->pairs);
    g_free(world->bonds);
    g_free(world->explosions);
    *world = (World){0};
}

static int compare_pairs(const void *left, const void *right)
{
    const PairRestitution *l = left;
    const PairRestitution *r = right;
    return l->a != r->a ? (l->a > r->a) - (l->a < r->a) : (l->b > r->b) - (l->b < r->b);
}

static const PairRestitution *find_pair(const World *world, uint32_t a, uint32_t b)
{
    if (world->pair_count == 0) {
        return NULL;
    }
    const PairRestitution key = {.a = MIN(a, b), .b = MAX(a, b)};
    return bsearch(&key, world->pairs, world->pair_count, sizeof key, compare_pairs);
}

double world_restitution(const World *world, uint32_t a, uint32_t b)
{
    const PairRestitution *pair = find_pair(world, a, b);
    if (pair != NULL) {
        return pair->restitution;
    }
    return world->stick ? 0 : world->restitution;
}

double world_wall_restitution(const World *world, Wall wall)
{
    return wall >= WALL_CUSHION ? world->table.cushions[wall - WALL_CUSHION].restitution
                                : world->wall_restitution;
}

Law world_law(const World *world, uint32_t a, uint32_t b)
{
    const PairRestitution *pair = find_pair(world, a, b);
    return (pair != NULL ? pair->stick : world->stick) ? LAW_STICK : LAW_BOUNCE;
}

bool world_has_bodies(const World *world)
{
    bool found = world->stick || world->bond_count > 0 || world->explosion_count > 0;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        found |= world->pairs[i].stick;
    }
    return found;
}

bool world_needs_exact_engine(const World *world)
{
    return world_has_bodies(world) || world->table.cushion_count > 0;
}

Bond *world_dup_bonds(const World *world, uint32_t *count)
{
    *count = world->bond_count + world->explosion_count;
    Bond *bonds = g_new(Bond, *count);
    for (uint32_t i = 0; i < world->bond_count; i++) {
        bonds[i] = world->bonds[i];
    }
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        bonds[world->bond_count + i] = (Bond){world->explosions[i].a, world->explosions[i].b};
    }
    return bonds;
}

bool world_is_elastic(const World *world)
{
    bool elastic = world->restitution == 1 && !world->stick &&
                   (world->wall_restitution == 1 || !world->table.walls);
    for (uint32_t i = 0; i < world->pair_count; i++) {
        elastic &= world->pairs[i].restitution == 1;
    }
    for (uint32_t i = 0; i < world->table.cushion_count; i++) {
        elastic &= world->table.cushions[i].restitution == 1;
    }
    return elastic;
}

double world_parting_speed(const World *world, const Explosion *explosion)
{
    const double first = world->balls[explosion->a].mass;
    const double second = world->balls[explosion->b].mass;
    return sqrt(2 * explosion->energy * (1 / first + 1 / second));
}

double world_top_speed(const World *world)
{
    double top = 0;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        top = fmax(top, vec2_length(world->balls[i].velocity));
    }
    for (uint32_t i = 0; i < world->explosion_count; i++) {
        const Explosion *explosion = &world->explosions[i];
        const Ball *a = &world->balls[explosion->a];
        const Ball *b = &world->balls[explosion->b];
        const double share = fmax(a->mass, b->mass) / (a->mass + b->mass);
        top = fmax(top, vec2_length(a->velocity) + share * world_parting_speed(world, explosion));
    }
    return top;
}

Ball balls_as_one(const Ball *balls, uint32_t count)
{
    Ball whole = {0};
    for (uint32_t i = 0; i < count; i++) {
        whole.mass += balls[i].mass;
    }
    for (uint32_t i = 0; i < count; i++) {
        const double share = balls[i].mass / whole.mass;
        whole.position = vec2_along(whole.position, balls[i].position, share);
        whole.velocity = vec2_along(whole.velocity, balls[i].velocity, share);
    }
    return whole;
}
