#include "scene/pairs.h"

#include <stdlib.h>

static int compare_pairs(const void *left, const void *right)
{
    const PairRestitution *first = left;
    const PairRestitution *second = right;
    return first->a != second->a ? (int)first->a - (int)second->a : (int)first->b - (int)second->b;
}

void pairs_sort(World *world)
{
    if (world->pair_count > 0) {
        qsort(world->pairs, world->pair_count, sizeof(PairRestitution), compare_pairs);
    }
}

void pairs_unset(World *world, uint32_t a, uint32_t b)
{
    const PairRestitution unwanted = {.a = MIN(a, b), .b = MAX(a, b)};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (compare_pairs(&world->pairs[i], &unwanted) != 0) {
            world->pairs[kept++] = world->pairs[i];
        }
    }
    world->pair_count = kept;
}

static void put(World *world, PairRestitution pair)
{
    pairs_unset(world, pair.a, pair.b);
    world->pairs = g_renew(PairRestitution, world->pairs, world->pair_count + 1);
    world->pairs[world->pair_count++] = pair;
    pairs_sort(world);
}

void pairs_set(World *world, uint32_t a, uint32_t b, double restitution)
{
    put(world, (PairRestitution){MIN(a, b), MAX(a, b), restitution, false});
}

void pairs_set_stick(World *world, uint32_t a, uint32_t b)
{
    put(world, (PairRestitution){MIN(a, b), MAX(a, b), 0, true});
}

void pairs_remove_ball(World *world, uint32_t index)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        const PairRestitution pair = world->pairs[i];
        if (pair.a != index && pair.b != index) {
            world->pairs[kept++] = (PairRestitution){
                pair.a - (pair.a > index), pair.b - (pair.b > index), pair.restitution, pair.stick};
        }
    }
    world->pair_count = kept;
}
