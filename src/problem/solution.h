/* What the facts of a problem come to, and the working that leads there. */
#pragma once

#include "problem/facts.h"
#include "working/working.h"

#define OLD_PROBLEM_ERROR (old_problem_error_quark())
GQuark old_problem_error_quark(void);

typedef enum {
    OLD_PROBLEM_ERROR_TOO_FEW,    /* the message says which fact would be enough */
    OLD_PROBLEM_ERROR_IMPOSSIBLE, /* it gives the bound, or the law that the facts break */
} OldProblemError;

/* One fact of the problem, once the solver has done. */
typedef struct {
    bool known;    /* or else the facts do not fix it, and the rest is empty */
    bool assumed;  /* it was blank, and was given its usual value */
    Vec2 value;    /* SI units and degrees; a number is x. The energy lost is always in joules. */
    size_t step;   /* the step that finds it; 0, the first, for what is given or assumed */
    Maths *symbol; /* "v₁′" */
    Maths *result; /* "≈ 0.9899 m/s": a relation, the value and its unit */
} OldFinding;

typedef struct {
    Facts facts;
    Style style;
    bool on_a_line; /* the x axis */
    char *heading;  /* "Find the velocity of Bullet before": plain text, which may hold a name */
    char *answer;   /* prose: what was sought, in words */
    /* The first is "Given". Each has its `name`, `label`, title, prose and sections. Their `id`
     * means nothing. The assumptions and the notes are written in them too. */
    Step *steps;
    size_t step_count;
    GPtrArray *notes; /* of prose: what is odd, and why another root was dropped */
    /* Bodies that share a velocity each have it here. */
    OldFinding findings[FACT_COUNT];
} Solution;

/* Of Solution: one, or more where the problem has several answers. NULL if it has none. It takes
 * a few milliseconds, so it can follow the typing. */
GPtrArray *facts_solve(const Facts *facts, Style style, GError **error);

/* Whether the six steps alone answer the problem: it gives the masses and the velocities before,
 * and then at most the normal and the restitution, or else ball 1's velocity after. */
bool facts_suit_six_steps(const Facts *facts);

/* The six steps in two dimensions, by style.method. NULL unless this is a bounce whose masses,
 * velocities and normal are known, with a restitution from 0 to 1. */
Working *solution_new_working(const Solution *solution, Style style);

/* The impact of one ball and a wall, or of two balls, touching at the origin with sizes for
 * drawing. NULL where the engine could not play it: a mass or a velocity is open, there are more
 * than two bodies or only one, or a bounce has a restitution outside 0 to 1. */
Collision *solution_new_collision(const Solution *solution);
