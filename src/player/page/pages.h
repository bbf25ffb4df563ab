/* Builds pages. Each borrows what its figure points to, so use it before the run moves. */
#pragma once

#include "player/page/page.h"
#include "player/state/state.h"

/* What one side has on show. With no working it is only the figure. */
Page *page_new_for_state(const PlayerState *at, size_t side);

/* A whole working, as a document has it: the givens, each step, and the before-and-after table. */
void pages_add_working(GPtrArray *pages, Picture figure, const Scene *scene, const char *subject);

/* What a problem's document has besides the working up to the answer. */
typedef enum { PROBLEM_MORE = 1 << 0, PROBLEM_SIX_STEPS = 1 << 1 } ProblemParts;

/* Every answer of a problem as a document, or why it has none. */
GPtrArray *pages_new_for_problem(const SolvedProblem *solved, Show show, ProblemParts parts);

/* The outcome of each side of a comparison, both of which must have a working. */
void pages_add_outcomes(GPtrArray *pages, const PlayerState *at);

/* The working on show as a document or, in Compare, the outcomes and perhaps both workings. */
GPtrArray *pages_new_for_state(const PlayerState *at, bool with_both_workings);
