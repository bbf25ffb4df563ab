#include "physics/queue.h"

#include <glib.h>
#include <string.h>

/* Node n has the children 2n and 2n + 1, and ball i is node ball_count + i. */
struct Queue {
    uint32_t ball_count;
    Event *events;
    uint64_t *keys;    /* of each node's winner */
    uint32_t *winners; /* of each node */
};

/* Times are never negative, so their bits sort as they do, and integers are quicker to choose
 * between. */
static uint64_t key_of(double time)
{
    uint64_t key = 0;
    memcpy(&key, &time, sizeof key);
    return key;
}

Queue *queue_new(uint32_t ball_count)
{
    const size_t nodes = 2 * (size_t)ball_count;
    Queue *queue = g_new(Queue, 1);
    *queue = (Queue){
        .ball_count = ball_count,
        .events = g_new(Event, ball_count),
        .keys = g_new(uint64_t, nodes),
        .winners = g_new0(uint32_t, nodes),
    };
    for (uint32_t i = 0; i < ball_count; i++) {
        queue->events[i] = (Event){.time = NEVER};
        queue->winners[ball_count + i] = i;
    }
    for (size_t node = nodes - 1; node > 0; node--) {
        queue->keys[node] = key_of(INFINITY);
        queue->winners[node / 2] = queue->winners[node];
    }
    return queue;
}

void queue_free(Queue *queue)
{
    g_free(queue->events);
    g_free(queue->keys);
    g_free(queue->winners);
    g_free(queue);
}

void queue_set(Queue *queue, uint32_t ball, const Event *event)
{
    uint64_t *keys = queue->keys;
    uint32_t *winners = queue->winners;
    size_t node = (size_t)queue->ball_count + ball;
    uint64_t key = key_of(event->time.time);
    uint32_t winner = ball;

    queue->events[ball] = *event;
    keys[node] = key;
    while (node > 1) {
        const uint64_t rival_key = keys[node ^ 1];
        const uint32_t rival = winners[node ^ 1];
        if (G_UNLIKELY(rival_key == key)) {
            winner = event_before(&queue->events[rival], &queue->events[winner]) ? rival : winner;
        }
        /* A mask, since a branch would be mispredicted half of the time. */
        winner ^= (winner ^ rival) & -(uint32_t)(rival_key < key);
        key = MIN(key, rival_key);
        node /= 2;
        keys[node] = key;
        winners[node] = winner;
    }
}

const Event *queue_get_first(const Queue *queue, uint32_t *ball)
{
    *ball = queue->winners[1];
    return &queue->events[*ball];
}
