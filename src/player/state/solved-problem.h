/* A problem with its answers, or why it has none. */
#pragma once

#include "draw/picture.h"
#include "problem/solve.h"

typedef struct {
    Problem *problem;
    Style style;
    GPtrArray *answers; /* of Working; empty where there is an error, or no verdict yet */
    GError *error;
    Blame blame;
} SolvedProblem;

/* Any thread may call it. It adds a reference to the problem. */
SolvedProblem *solved_problem_new(Problem *problem, Style style);
/* To stand in while the solver is at work. */
SolvedProblem *solved_problem_new_pending(Problem *problem, Style style);
void solved_problem_free(SolvedProblem *solved);

/* Whether it would be written the same in that style. */
bool solved_problem_has_style(const SolvedProblem *solved, Style style);

/* As it is at that step of that answer, if there is one. */
Picture solved_problem_get_picture(const SolvedProblem *solved, guint answer, size_t step);

/* The first stage, from that one on, that is an oblique bounce with all its values known; or 0. */
unsigned solved_problem_find_six_steps(const SolvedProblem *solved, guint answer, unsigned from,
                                       const double *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolvedProblem, solved_problem_free)
