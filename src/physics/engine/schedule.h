/* Which contact comes next. It is only an index: it can be built anew from the flights at any time,
 * and gives the same answers. */
#pragma once

#include "physics/engine/cushion-index.h"
#include "physics/engine/queue.h"

/* In an Event, b is this plus the Wall when ball a meets a wall. */
#define EVENT_WALL 0x80000000U

typedef struct Schedule Schedule;

/* Borrows the table and the flights. */
Schedule *schedule_new(const Table *table, const Flight *flights, uint32_t count, Instant now);
void schedule_free(Schedule *schedule);

/* The next contact, or NULL if none comes by `until`. */
const Event *schedule_get_next(Schedule *schedule, double until);

/* Call it for each flight that has changed, once all of them have. */
void schedule_update(Schedule *schedule, uint32_t ball);

/* The same for two balls that have just met. True when either may touch anything else. */
bool schedule_update_pair(Schedule *schedule, uint32_t a, uint32_t b);

/* Up to date as of the next contact. */
Grid *schedule_get_grid(Schedule *schedule);
const CushionIndex *schedule_get_cushions(const Schedule *schedule);
