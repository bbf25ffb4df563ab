/* The earliest of one event a ball: a tournament tree. What every event calls is inline. */
#pragma once

#include "physics/flight.h"

#include <glib.h>
#include <stdint.h>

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

/* The event that a ball is queued for. The queue itself keeps only a rounded time. */
typedef Event QueueLookUp(const void *data, uint32_t ball);

/* The earliest time under a node, twice, with its lowest bits given over to the ball: to its index
 * in the first, and to the index's complement in the second. So a match is a plain minimum of each,
 * and the two name the same ball unless there is a near tie. */
typedef double QueueNode __attribute__((vector_size(16)));
typedef uint64_t QueueBits __attribute__((vector_size(16)));

#define QUEUE_UNSETTLED UINT32_MAX

/* Node n has the children 4n to 4n + 3, which are one cache line, and ball i is node width + i. */
typedef struct {
    uint32_t width; /* a power of four, so that every climb is as long and its end is foreseen */
    unsigned heat_shift; /* from a leaf up to one of the last few nodes */
    QueueNode *nodes;
    uint32_t *settled; /* the ball that won each node's near tie, or QUEUE_UNSETTLED */
    QueueLookUp *look_up;
    const void *data;
} Queue;

/* Every time starts as INFINITY. */
Queue queue_new(uint32_t ball_count, QueueLookUp *look_up, const void *data);
void queue_clear(Queue *queue);

/* The ball under a node whose event comes first, by the events themselves. */
uint32_t queue_settle(Queue *queue, size_t node);

static inline QueueNode queue_leaf(const Queue *queue, uint32_t ball, double time)
{
    const uint64_t mask = queue->width - 1;
    const double finite = smaller(time, DBL_MAX); /* an index would make a NaN of infinity */
    return (QueueNode)(((QueueBits)(QueueNode){finite, finite} | mask) ^
                       (QueueBits){ball ^ mask, ball});
}

static inline uint32_t queue_get_ball(const Queue *queue, size_t node)
{
    return (uint32_t)((QueueBits)queue->nodes[node])[0] & (queue->width - 1);
}

static inline bool queue_is_tied(const Queue *queue, size_t node)
{
    const QueueBits bits = (QueueBits)queue->nodes[node];
    return (bits[0] ^ bits[1]) != queue->width - 1;
}

static inline QueueNode queue_match(QueueNode a, QueueNode b)
{
    QueueNode least;
    for (int i = 0; i < 2; i++) {
        least[i] = smaller(a[i], b[i]);
    }
    return least;
}

/* Returns a ball whose event is likely to be among the next few, for the caller to prefetch. */
static inline uint32_t queue_set(Queue *queue, uint32_t ball, double time)
{
    QueueNode *nodes = queue->nodes;
    uint32_t *settled = queue->settled;
    const size_t leaf = (size_t)queue->width + ball;
    size_t node = leaf;
    QueueNode winner = nodes[leaf] = queue_leaf(queue, ball, time);
    do {
        const QueueNode rival =
            queue_match(queue_match(nodes[node ^ 1], nodes[node ^ 2]), nodes[node ^ 3]);
        node /= 4;
        nodes[node] = winner = queue_match(winner, rival);
        settled[node] = QUEUE_UNSETTLED;
    } while (node > 1);
    const uint32_t contender = queue_get_ball(queue, leaf >> queue->heat_shift);
    __builtin_prefetch(&nodes[queue->width + contender]);
    __builtin_prefetch(&nodes[(queue->width + contender) / 4]);
    return contender;
}

/* The ball whose event is the earliest. */
static inline uint32_t queue_get_first(Queue *queue)
{
    return G_UNLIKELY(queue_is_tied(queue, 1)) ? queue_settle(queue, 1) : queue_get_ball(queue, 1);
}
