#include "physics/world.h"

#include <stdlib.h>

World world_copy(const World *world)
{
    World copy = *world;
    copy.balls = g_memdup2(world->balls, world->ball_count * sizeof(Ball));
    copy.pairs = g_memdup2(world->pairs, world->pair_count * sizeof(PairRestitution));
    return copy;
}

void world_clear(World *world)
{
    g_free(world->balls);
    g_free(world->pairs);
    *world = (World){0};
}

static int compare_pairs(const void *left, const void *right)
{
    const PairRestitution *l = left;
    const PairRestitution *r = right;
    return l->a != r->a ? (l->a > r->a) - (l->a < r->a) : (l->b > r->b) - (l->b < r->b);
}

double world_restitution(const World *world, uint32_t a, uint32_t b)
{
    if (world->pair_count == 0) {
        return world->restitution;
    }
    const PairRestitution key = {.a = MIN(a, b), .b = MAX(a, b)};
    const PairRestitution *pair =
        bsearch(&key, world->pairs, world->pair_count, sizeof key, compare_pairs);
    return pair != NULL ? pair->restitution : world->restitution;
}

bool world_is_elastic(const World *world)
{
    bool elastic = world->restitution == 1 && (world->wall_restitution == 1 || !world->table.walls);
    for (uint32_t i = 0; i < world->pair_count; i++) {
        elastic &= world->pairs[i].restitution == 1;
    }
    return elastic;
}

double world_top_speed(const World *world)
{
    double top = 0;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        top = fmax(top, vec2_length(world->balls[i].velocity));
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
