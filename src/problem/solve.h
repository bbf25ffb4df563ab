/* The solver. */
#pragma once

#include "problem/problem.h"
#include "working/working.h"

#define PROBLEM_ERROR (problem_error_quark())
GQuark problem_error_quark(void);

typedef enum {
    PROBLEM_ERROR_UNREADABLE, /* a cell, a relation or the stages make no sense */
    PROBLEM_ERROR_TOO_FEW,    /* the message says which fact would be enough */
    PROBLEM_ERROR_IMPOSSIBLE, /* it gives the bound, or the condition that fails */
    PROBLEM_ERROR_BROKEN_LAW, /* numbers break a law by more than 5 %, so Measure may suit them */
    PROBLEM_ERROR_TOO_HARD,   /* past the algebra's budget */
} ProblemError;

/* Where a refusal belongs. All is zero for the problem as a whole. */
typedef struct {
    QuantityId fact;      /* a cell; or, with QUANTITY_NONE, perhaps a stage */
    unsigned where, find; /* an entry of those lists, from 1 */
} Blame;

/* Of Working, each a WORKING_PROBLEM: one, or more where the problem has several answers. NULL if
 * it has none. `blame` may be NULL. Any thread may call it. */
GPtrArray *problem_solve(const Problem *problem, Style style, Blame *blame, GError **error);

/* The scene that a problem was made from, which its working speaks of. */
typedef struct {
    BallNames *names;
    uint32_t balls[MOST_BODIES];  /* the index of each body's ball */
    char *titles[MOST_BODIES][2]; /* its name, by Casing */
    Vec2 positive;                /* the direction that the problem's x stands for, on a line */
    double drift;                 /* the share of a long number that may be rounding */
} Origin;

/* Adds the steps of a problem's one answer to a scene's working, and returns its findings; or NULL,
 * with no step added, if there is no answer. */
Findings *problem_work_for_scene(const Problem *problem, const Origin *origin, Working *working);

/* What the engine would play for a bounce, wall, sticking or explosion of at most two bodies,
 * touching at the origin with sizes for drawing. `values` is as for findings_evaluate(). NULL where
 * a mass or a velocity is open, or a bounce has a restitution outside 0 to 1. */
Collision *problem_dup_stage_collision(const Problem *problem, const Working *solved,
                                       unsigned stage, const double *values);

/* The six steps of such a bounce or wall, by style.method; or NULL. */
Working *problem_new_six_steps(const Problem *problem, const Working *solved, unsigned stage,
                               const double *values, Style style);
