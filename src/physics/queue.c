#include "physics/queue.h"

#include <glib.h>
#include <string.h>

/* Node n has the children 2n and 2n + 1, and ball i is node ball_count + i. A node is one word: the
 * bits of its winner's time, which sort as the times do, with the lowest given over to the winner's
 * index. So a match is a plain minimum, and the events themselves decide only near ties. */
struct Queue {
    uint32_t ball_count;
    unsigned heat_levels; /* from a leaf up to the last eight or so */
    uint64_t index_mask;
    Event *events;
    uint64_t *nodes;
};

static uint64_t leaf_of(const Queue *queue, uint32_t ball, double time)
{
    uint64_t bits = 0;
    memcpy(&bits, &time, sizeof bits);
    return (bits & ~queue->index_mask) | ball;
}

Queue *queue_new(uint32_t ball_count)
{
    Queue *queue = g_new(Queue, 1);
    *queue = (Queue){
        .ball_count = ball_count,
        .heat_levels = g_bit_storage(ball_count / 8 + 1) - 1,
        .index_mask = (UINT64_C(1) << g_bit_storage(ball_count)) - 1,
        .events = g_new(Event, ball_count),
        .nodes = g_new(uint64_t, 2 * (size_t)ball_count),
    };
    for (uint32_t i = 0; i < ball_count; i++) {
        queue->events[i] = (Event){.time = NEVER};
        queue->nodes[ball_count + i] = leaf_of(queue, i, INFINITY);
    }
    for (size_t node = ball_count - 1; node > 0; node--) {
        queue->nodes[node] = queue->nodes[2 * node];
    }
    return queue;
}

void queue_free(Queue *queue)
{
    g_free(queue->events);
    g_free(queue->nodes);
    g_free(queue);
}

G_NO_INLINE static uint64_t break_tie(const Queue *queue, uint64_t one, uint64_t other)
{
    const uint64_t mask = queue->index_mask;
    return event_before(&queue->events[other & mask], &queue->events[one & mask]) ? other : one;
}

uint32_t queue_set(Queue *queue, uint32_t ball, const Event *event)
{
    const uint64_t mask = queue->index_mask;
    uint64_t *nodes = queue->nodes;
    const size_t leaf = (size_t)queue->ball_count + ball;
    size_t node = leaf;
    uint64_t winner = leaf_of(queue, ball, event->time.time);

    queue->events[ball] = *event;
    nodes[node] = winner;
    while (node > 1) {
        const uint64_t rival = nodes[node ^ 1];
        const bool near_tie = (rival ^ winner) <= mask;
        winner = G_UNLIKELY(near_tie) ? break_tie(queue, winner, rival) : MIN(winner, rival);
        node /= 2;
        nodes[node] = winner;
    }
    const uint32_t contender = (uint32_t)(nodes[leaf >> queue->heat_levels] & mask);
    __builtin_prefetch(&queue->events[contender]);
    __builtin_prefetch(&nodes[queue->ball_count + contender]);
    __builtin_prefetch(&nodes[(queue->ball_count + contender) / 2]);
    return contender;
}

const Event *queue_get_first(const Queue *queue, uint32_t *ball)
{
    *ball = (uint32_t)(queue->nodes[1] & queue->index_mask);
    return &queue->events[*ball];
}
