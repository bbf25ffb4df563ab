/* The earliest of one event a ball: a tournament tree. */
#pragma once

#include "physics/instant.h"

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

typedef struct Queue Queue;

/* Every event starts as NEVER. */
Queue *queue_new(uint32_t ball_count);
void queue_free(Queue *queue);

/* Returns a ball whose event is likely to be among the next few, for the caller to prefetch. */
uint32_t queue_set(Queue *queue, uint32_t ball, const Event *event);

/* The earliest event, and whose it is. */
const Event *queue_get_first(const Queue *queue, uint32_t *ball);
