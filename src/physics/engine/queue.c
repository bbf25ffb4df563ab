#include "physics/engine/queue.h"

Queue *queue_new(uint32_t ball_count)
{
    const unsigned levels = g_bit_storage(ball_count - 1);
    const uint32_t width = UINT32_C(1) << levels;
    Queue *queue = g_new(Queue, 1);
    *queue = (Queue){
        .width = width,
        .heat_levels = g_bit_storage(ball_count / 8 + 1) - 1,
        .index_mask = width - 1,
        .events = g_new(Event, width),
        .nodes = g_new(uint64_t, 2 * (size_t)width),
    };
    for (uint32_t i = 0; i < width; i++) {
        queue->events[i] = (Event){.time = NEVER};
        queue->nodes[width + i] = queue_leaf(queue, i, INFINITY);
    }
    for (size_t node = width - 1; node > 0; node--) {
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

uint64_t queue_break_tie(const Queue *queue, uint64_t one, uint64_t other)
{
    const uint64_t mask = queue->index_mask;
    return event_before(&queue->events[other & mask], &queue->events[one & mask]) ? other : one;
}
