/* One hashed grid for each size, where a size is a power of two of the radius. A grid's cells are
 * two of its largest diameters wide, so a ball no larger can touch only what lies in the four
 * cells nearest to it. Balls that do not overlap fit only a few to a cell. */
#include "scene/overlap-index.h"

/* Radii within the limits run from 2⁻²⁰ to 2²⁰. */
enum { SIZE_COUNT = 42, LARGEST_EXPONENT = 21 };

struct OverlapIndex {
    const Ball *balls;
    uint32_t *order;
    uint32_t *first; /* of each bucket */
    uint32_t *next;  /* in each ball's bucket */
    uint32_t bucket_mask;
    double cells_per_metre[SIZE_COUNT]; /* 0 while a grid is empty */
};

bool balls_overlap(const Ball *a, const Ball *b)
{
    const double reach = (a->radius + b->radius) * (1 - TOUCH_TOLERANCE);
    const Vec2 apart = vec2_sub(a->position, b->position);
    return vec2_dot(apart, apart) < reach * reach;
}

/* 0 for the largest. */
static int size_of(const Ball *ball)
{
    return LARGEST_EXPONENT - (ilogb(ball->radius) + 1);
}

static uint32_t bucket_of(const OverlapIndex *overlaps, int size, double column, double row)
{
    uint64_t hash = (uint64_t)size;
    hash = (hash ^ (uint64_t)(int64_t)column) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 29) ^ (uint64_t)(int64_t)row) * 0xBF58476D1CE4E5B9U;
    return (uint32_t)(hash >> 32) & overlaps->bucket_mask;
}

static uint32_t *sort_by_size(const Ball *balls, uint32_t count)
{
    uint32_t starts[SIZE_COUNT + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        starts[size_of(&balls[i]) + 1]++;
    }
    for (int size = 1; size < SIZE_COUNT; size++) {
        starts[size] += starts[size - 1];
    }
    uint32_t *order = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        order[starts[size_of(&balls[i])]++] = i;
    }
    return order;
}

OverlapIndex *overlap_index_new(const Ball *balls, uint32_t count)
{
    const uint32_t buckets = 2U << g_bit_storage(count);
    OverlapIndex *overlaps = g_new0(OverlapIndex, 1);
    overlaps->balls = balls;
    overlaps->order = sort_by_size(balls, count);
    overlaps->first = g_new(uint32_t, buckets);
    overlaps->next = g_new(uint32_t, count);
    overlaps->bucket_mask = buckets - 1;
    for (uint32_t i = 0; i < buckets; i++) {
        overlaps->first[i] = NO_BALL;
    }
    return overlaps;
}

void overlap_index_free(OverlapIndex *overlaps)
{
    g_free(overlaps->order);
    g_free(overlaps->first);
    g_free(overlaps->next);
    g_free(overlaps);
}

const uint32_t *overlap_index_get_order(const OverlapIndex *overlaps)
{
    return overlaps->order;
}

uint32_t overlap_index_find(const OverlapIndex *overlaps, const Ball *ball)
{
    for (int size = size_of(ball); size >= 0; size--) {
        if (overlaps->cells_per_metre[size] == 0) {
            continue;
        }
        const Vec2 at = vec2_scale(ball->position, overlaps->cells_per_metre[size]);
        const Vec2 corner = vec2(floor(at.x - 0.5), floor(at.y - 0.5));
        for (int cell = 0; cell < 4; cell++) {
            uint32_t other = overlaps->first[bucket_of(overlaps, size, corner.x + (cell & 1),
                                                       corner.y + (cell >> 1))];
            for (; other != NO_BALL; other = overlaps->next[other]) {
                if (balls_overlap(ball, &overlaps->balls[other])) {
                    return other;
                }
            }
        }
    }
    return NO_BALL;
}

void overlap_index_add(OverlapIndex *overlaps, uint32_t index)
{
    const Ball *ball = &overlaps->balls[index];
    const int size = size_of(ball);
    overlaps->cells_per_metre[size] = ldexp(0.25, size - LARGEST_EXPONENT);
    const Vec2 at = vec2_scale(ball->position, overlaps->cells_per_metre[size]);
    uint32_t *first = &overlaps->first[bucket_of(overlaps, size, floor(at.x), floor(at.y))];
    overlaps->next[index] = *first;
    *first = index;
}
