#include "physics/engine/queue.h"

#define UNSETTLED UINT32_MAX

static inline QueueNode leaf_of(const Queue *queue, uint32_t ball, double time)
{
    const uint64_t mask = queue->width - 1;
    const double finite = smaller(time, DBL_MAX); /* an index would make a NaN of infinity */
    return (QueueNode)(((QueueBits)(QueueNode){finite, finite} | mask) ^
                       (QueueBits){ball ^ mask, ball});
}

static inline QueueNode match(QueueNode a, QueueNode b)
{
    QueueNode least;
    for (int i = 0; i < 2; i++) {
        least[i] = smaller(a[i], b[i]);
    }
    return least;
}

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
            queue.nodes[first + i] = leaf_of(&queue, 0, INFINITY);
        }
    }
    return queue;
}

void queue_clear(Queue *queue)
{
    g_aligned_free(queue->nodes);
    g_free(queue->settled);
}

static inline QueueNode *node_at(QueueNode *nodes, size_t bytes)
{
    return (QueueNode *)((char *)nodes + bytes);
}

/* It counts in bytes, which saves a quarter of its instructions. */
void queue_set(Queue *queue, uint32_t ball, double time)
{
    QueueNode *nodes = queue->nodes;
    uint32_t *settled = queue->settled;
    const size_t size = sizeof(QueueNode);
    size_t at = size * (queue->width + ball);
    QueueNode winner = *node_at(nodes, at) = leaf_of(queue, ball, time);
    QueueNode others = {INFINITY, INFINITY};
    do {
        const QueueNode rival =
            match(match(*node_at(nodes, at ^ size), *node_at(nodes, at ^ 2 * size)),
                  *node_at(nodes, at ^ 3 * size));
        const size_t parent = at / size / 4;
        at = size * parent;
        others = match(others, rival);
        *node_at(nodes, at) = winner = match(winner, rival);
        settled[parent] = UNSETTLED;
    } while (at > size);
    if (ball == queue->first) {
        queue->second = others;
    }
}

static bool is_near(const Queue *queue, size_t one, size_t other)
{
    return ((QueueBits)queue->nodes[one] ^ (QueueBits)queue->nodes[other])[0] < queue->width;
}

uint32_t queue_settle(Queue *queue, size_t node)
{
    /* What never happens needs no order. */
    if (!queue_is_tied(queue, node) || queue->nodes[node][0] >= leaf_of(queue, 0, INFINITY)[0]) {
        return queue_get_ball(queue, node);
    }
    if (queue->settled[node] == UNSETTLED) {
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
