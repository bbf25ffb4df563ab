/* Tries the ways of taking a problem in turn, and keeps the first that fits. */
#pragma once

#include "problem/solver/search/search.h"

typedef struct {
    Search *search;
    GPtrArray *preferences; /* untranslated sentences */
    GError *error;          /* or NULL, if it has answers */
    Blame blame;
} Attempt;

/* The `freed` letters are left open from the start. */
Attempt attempt_find(const Givens *givens, Style style, Set freed);
void attempt_clear(Attempt *attempt);

/* Where no value fits, one of the facts may be past a bound that the others set. If so, that
 * becomes the attempt's reason. */
void attempt_look_for_bound(Attempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)
