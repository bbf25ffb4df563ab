/* Watches the rounds go by, and finds the bursts: the tails of collapses.
 *
 * A chain is a run of rounds, too quick to see apart, that each share a ball with an earlier one.
 * If it comes to settle, it was a collapse. Its first few rounds stay ordinary collisions, which
 * show how it began, and all the rest are the burst. */
#pragma once

#include "physics/timeline/history.h"

typedef struct {
    Tally before, after; /* with the times of its first and last rounds */
    Collision *summary;  /* may have been forgotten */
} Burst;

typedef struct Bursts Bursts;

Bursts *bursts_new(const World *world);
void bursts_free(Bursts *bursts);

void bursts_add_round(Bursts *bursts, const Record *record);

/* Where the rounds begin that may yet turn out to be in a burst, or NULL when there are none. They
 * stay in doubt until a round ends their chain, or none has come by the deadline. */
const Tally *bursts_get_doubt(const Bursts *bursts, double *deadline);
void bursts_end_chain(Bursts *bursts);

/* The burst that holds the first round past the limit, with its summary, or NULL. */
const Burst *bursts_find(Bursts *bursts, Limit limit, History *history);
