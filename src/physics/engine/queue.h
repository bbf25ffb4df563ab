/* The earliest of one event a ball: a tournament tree. */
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

/* Node n has the children 4n to 4n + 3, which are one cache line, and ball i is node width + i. */
typedef struct {
    uint32_t width; /* a power of four, so that every climb is as long and its end is foreseen */
    unsigned heat_shift; /* from a leaf up to one of the last few nodes */
    QueueNode *nodes;
    uint32_t *settled; /* the ball that won each node's near tie, if that is known */
    uint32_t first;    /* as last asked for */
    QueueNode second;  /* the earliest of the others, when the first was set anew */
    QueueLookUp *look_up;
    const void *data;
} Queue;

/* Every time starts as INFINITY. */
Queue queue_new(uint32_t ball_count, QueueLookUp *look_up, const void *data);
void queue_clear(Queue *queue);

void queue_set(Queue *queue, uint32_t ball, double time);

/* The ball under a node whose event comes first, by the events themselves. */
uint32_t queue_settle(Queue *queue, size_t node);

static inline uint32_t queue_get_ball(const Queue *queue, size_t node)
{
    return (uint32_t)((QueueBits)queue->nodes[node])[0] & (queue->width - 1);
}

static inline bool queue_is_tied(const Queue *queue, size_t node)
{
    const QueueBits bits = (QueueBits)queue->nodes[node];
    return (bits[0] ^ bits[1]) != queue->width - 1;
}

G_ALWAYS_INLINE static inline void queue_prefetch(const Queue *queue, uint32_t ball)
{
    __builtin_prefetch(&queue->nodes[queue->width + ball]);
    __builtin_prefetch(&queue->nodes[(queue->width + ball) / 4]);
}

/* A ball whose event is likely to be among the next few, once the first has been set anew. */
static inline uint32_t queue_get_contender(const Queue *queue)
{
    return queue_get_ball(queue, ((size_t)queue->width + queue->first) >> queue->heat_shift);
}

/* The ball whose event is the earliest. It is nearly always the one that was second, and by
 * guessing so the processor can start on it before the latest forecasts are done. */
static inline uint32_t queue_get_first(Queue *queue)
{
    const uint32_t mask = queue->width - 1;
    const QueueBits root = (QueueBits)queue->nodes[1];
    queue->first = ((QueueBits)queue->second)[0] & mask;
    if (G_UNLIKELY(((root[0] ^ queue->first) | (~root[1] ^ queue->first)) & mask)) {
        queue->first = queue_settle(queue, 1);
    }
    return queue->first;
}
