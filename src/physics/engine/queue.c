#include "physics/engine/queue.h"

Queue queue_new(uint32_t ball_count, QueueLookUp *look_up, const void *data)
{
    const unsigned levels = (g_bit_storage(ball_count - 1) + 1) / 2;
    const uint32_t width = UINT32_C(1) << 2 * levels;
    const Queue queue = {
        .width = width,
        .heat_shift = (g_bit_storage(ball_count / 4 + 1) - 1) / 2 * 2,
        .nodes = g_aligned_alloc(2 * (size_t)width, sizeof(QueueNode), 4 * sizeof(QueueNode)),
        .settled = g_new(uint32_t, width / 2),
        .look_up = look_up,
        .data = data,
    };
    /* Only the nodes above a ball, and their siblings, are ever read. */
    for (size_t first = width, used = ball_count; first > 0; first /= 4, used = (used + 3) / 4) {
        for (size_t i = 0; i < MIN(used + 3, first); i++) {
            queue.nodes[first + i] = queue_leaf(&queue, 0, INFINITY);
        }
    }
    return queue;
}

void queue_clear(Queue *queue)
{
    g_aligned_free(queue->nodes);
    g_free(queue->settled);
}

static bool is_near(const Queue *queue, size_t one, size_t other)
{
    return ((QueueBits)queue->nodes[one] ^ (QueueBits)queue->nodes[other])[0] < queue->width;
}

uint32_t queue_settle(Queue *queue, size_t node)
{
    /* What never happens needs no order. */
    if (!queue_is_tied(queue, node) || queue->nodes[node][0] >= queue_leaf(queue, 0, INFINITY)[0]) {
        return queue_get_ball(queue, node);
    }
    if (queue->settled[node] == QUEUE_UNSETTLED) {
        Event first = {.time = NEVER};
        queue->settled[node] = queue_get_ball(queue, node);
        for (size_t child = 4 * node; child < 4 * node + 4; child++) {
            if (is_near(queue, child, node)) {
                const uint32_t ball = queue_settle(queue, child);
                const Event event = queue->look_up(queue->data, ball);
                if (event_before(&event, &first)) {
                    first = event;
                    queue->settled[node] = ball;
                }
            }
        }
    }
    return queue->settled[node];
}
