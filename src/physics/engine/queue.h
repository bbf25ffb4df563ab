/* The earliest of one event a ball: a tournament tree. What every event calls is inline. */
#pragma once

#include "physics/instant.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    Instant time;
    uint32_t a, b; /* who meets, a < b; these put the events of one instant in a fixed order */
} Event;

static inline bool event_before(const Event *first, const Event *second)
{
    if (G_LIKELY(first->time.time != second->time.time)) {
        return first->time.time < second->time.time;
    }
    if (first->time.rest != second->time.rest) {
        return first->time.rest < second->time.rest;
    }
    return first->a != second->a ? first->a < second->a : first->b < second->b;
}

/* Node n has the children 2n and 2n + 1, and ball i is node width + i. A node is one word: the
 * bits of its winner's time, which sort as the times do, with the lowest given over to the winner's
 * index. So a match is a plain minimum, and the events themselves decide only near ties. */
typedef struct {
    uint32_t width; /* a power of two, so that every climb is as long and its end is foreseen */
    unsigned heat_levels; /* from a leaf up to the last eight or so */
    uint64_t index_mask;
    Event *events;
    uint64_t *nodes;
} Queue;

/* Every event starts as NEVER. */
Queue *queue_new(uint32_t ball_count);
void queue_free(Queue *queue);

/* The one of two nodes whose event comes first. */
uint64_t queue_break_tie(const Queue *queue, uint64_t one, uint64_t other);

static inline uint64_t queue_leaf(const Queue *queue, uint32_t ball, double time)
{
    uint64_t bits = 0;
    memcpy(&bits, &time, sizeof bits);
    return (bits & ~queue->index_mask) | ball;
}

/* Returns a ball whose event is likely to be among the next few, for the caller to prefetch. */
static inline uint32_t queue_set(Queue *queue, uint32_t ball, const Event *event)
{
    const uint64_t mask = queue->index_mask;
    uint64_t *nodes = queue->nodes;
    const size_t leaf = (size_t)queue->width + ball;
    size_t node = leaf;
    uint64_t winner = queue_leaf(queue, ball, event->time.time);

    queue->events[ball] = *event;
    nodes[node] = winner;
    while (node > 1) {
        const uint64_t other_side = nodes[node ^ 1];
        const bool near_tie = (other_side ^ winner) <= mask;
        winner = G_UNLIKELY(near_tie) ? queue_break_tie(queue, winner, other_side)
                                      : MIN(winner, other_side);
        node /= 2;
        nodes[node] = winner;
    }
    const uint32_t contender = (uint32_t)(nodes[leaf >> queue->heat_levels] & mask);
    __builtin_prefetch(&queue->events[contender]);
    __builtin_prefetch(&nodes[queue->width + contender]);
    __builtin_prefetch(&nodes[(queue->width + contender) / 2]);
    return contender;
}

/* The earliest event, and whose it is. */
static inline const Event *queue_get_first(const Queue *queue, uint32_t *ball)
{
    *ball = (uint32_t)(queue->nodes[1] & queue->index_mask);
    return &queue->events[*ball];
}
