/* A run in bounded memory. It keeps some whole states, and recomputes what lies between them. */
#pragma once

#include "physics/timeline/runner.h"

typedef struct History History;

History *history_new(const World *world, EngineOptions options);
void history_free(History *history);

/* The engine at the end of what is computed. */
const Engine *history_get_leader(const History *history);

/* Computes one more round, if there is one by `until`. The record lasts until the next call. */
EngineStatus history_advance(History *history, double until, const Record **record);

/* The first round that goes past the limit, which must have been computed. It lasts until the next
 * call. */
const Record *history_get_past(History *history, RunLimit limit);

/* An engine that has done that many rounds, and stands at that time. */
const Engine *history_visit(History *history, double time, uint64_t rounds);

static inline RunLimit limit_of_rounds(uint64_t rounds)
{
    return (RunLimit){INFINITY, rounds, UINT64_MAX};
}
