/* An engine that remembers its latest rounds. */
#pragma once

#include "physics/engine/engine-private.h"

typedef struct {
    Tally before; /* its time is that of the round before, or later */
    Tally after;
    Collision collision;
} Record;

/* A limit on a run. Those of its fields that do not matter are as large as can be. */
typedef struct {
    double time;
    uint64_t rounds, ball_rounds;
} RunLimit;

static inline bool tally_within(const Tally *tally, RunLimit limit)
{
    return tally->time <= limit.time && tally->rounds <= limit.rounds &&
           tally->ball_rounds <= limit.ball_rounds;
}

typedef struct Runner Runner;

Runner *runner_new(const World *world, EngineOptions options);
void runner_free(Runner *runner);

Engine *runner_get_engine(const Runner *runner);
void runner_restore(Runner *runner, const Checkpoint *checkpoint);

/* Plays the round that the engine has approached. NULL for a jam. */
const Record *runner_collide(Runner *runner);

/* The first round that goes past the limit, or NULL if it is not among those remembered. */
const Record *runner_find_past(const Runner *runner, RunLimit limit);
