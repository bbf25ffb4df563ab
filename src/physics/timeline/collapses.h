/* Watches the rounds go by, and finds the collapses.
 *
 * A chain is a run of rounds, too quick to see apart, that each share a ball with an earlier one.
 * If it comes to settle, it was a collapse. Its first few rounds stay ordinary collisions, which
 * show how it began, and all the rest are summed up as one Collapse. A sticking or an
 * explosion ends a chain, so it is always listed, and the bodies of a collapse never change. */
#pragma once

#include "physics/timeline/history.h"

typedef struct {
    Tally before, after; /* with the times of its first and last rounds */
    Collision *summary;  /* may have been forgotten */
} Collapse;

typedef struct Collapses Collapses;

Collapses *collapses_new(const World *world);
void collapses_free(Collapses *collapses);

void collapses_add_round(Collapses *collapses, const Record *record);

/* Where the rounds begin that may yet turn out to be in a collapse, or NULL when there are none.
 * They stay in doubt until a round ends their chain, or none has come by the deadline. */
const Tally *collapses_get_doubt(const Collapses *collapses, double *deadline);
void collapses_end_chain(Collapses *collapses);

/* How many fewer entries than rounds there are in the first `rounds`, of those where balls meet or
 * of all. */
uint64_t collapses_count_merged(const Collapses *collapses, uint64_t rounds, bool of_balls);

/* The collapse that holds the first round past the limit, with its summary, or NULL. */
const Collapse *collapses_find(Collapses *collapses, RunLimit limit, History *history);
