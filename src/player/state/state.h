/* Where a lesson stands. Every picture and page is a function of this one value. */
#pragma once

#include "derivation/what-if/what-if.h"
#include "player/state/run.h"
#include "player/state/solved-problem.h"

typedef enum {
    MODE_QUESTION, /* a lesson's, before it starts */
    MODE_PAUSED,
    MODE_PLAYING,
    MODE_POINT,    /* a lesson's, at its end */
    MODE_SOLUTION, /* a step of a problem's own working, or why there is none */
    MODE_TRIAL,    /* a step of a measured trial */

    /* The rest are stopped at a collision. */
    MODE_GUESS,
    MODE_VERDICT,
    MODE_STEP,
    MODE_PROOF,
    MODE_WHAT_IF,
    MODE_IMPACT,
} Mode;

/* What the class has predicted. It lasts for the whole stop, so that Back finds it again. */
typedef struct {
    Vec2 after[2];  /* the velocities */
    bool made;      /* else they are only where the arrows start */
    bool in_doubt;  /* what was last typed is no number */
    guint question; /* of the quiz, which asks for one line's value */
    char *answer;   /* as typed; or NULL */
    bool marked;
} Guess;

typedef struct {
    Scene *whole; /* what was loaded; the first run plays one of its parts */
    guint part;
    Run *runs[2];
    size_t run_count;       /* two in Compare */
    SolvedProblem *problem; /* and then the one run is idle, but for the six steps; or NULL */
    WorkedTrials *trials;   /* in MODE_TRIAL, where the run is idle too; or NULL */
    DisplayOptions display;
    Style style;
    double span;       /* of the timeline, in seconds */
    double lesson_end; /* when the point is made; 0 without a lesson */
    bool slowed;       /* the engine cannot keep up with the clock */
    bool presenting;
    QuantityId highlighted;
    uint32_t chosen; /* the index of the ball that stands for a crowd */

    Mode mode;
    uint64_t arrivals; /* counts the stops, so that a widget can tell a new one */
    /* Away from a stop, a run may still have the working of its latest collision, at this step. */
    size_t step;   /* its place in the walk */
    double phase;  /* of the step's animation, from 0 to 1 */
    bool unfolded; /* the user has opened the step's folded sections */
    bool proof_in_numbers;
    guint answer;                /* of the problem */
    uint64_t answers_shown;      /* counts them, so that a widget can tell a new one */
    bool shows_more;             /* its walk goes on past the answer */
    double values[MOST_LETTERS]; /* of its free letters */
    unsigned six_steps_stage;    /* whose working is on show, outside MODE_SOLUTION */
    double watched; /* how far its motion has been played, to 1; or 0 while it is not */
    double graph_zoom;
    Band window; /* of time, that the trial's graph shows */
    Guess guess;
    union {
        struct {
            ProofId id;
            size_t shown, count; /* of its equations */
        } proof;
        struct {
            WhatIf settings;
            Parameter plotted; /* the slider that was moved last */
            Working *actual;   /* while the run has the variant's */
        } what_if;
        Inside inside;
    };
} PlayerState;

#define LAST_STEP SIZE_MAX

/* With more balls than this, numbers are given only for the chosen one. */
enum { MOST_BALLS_LISTED = 6 };

void state_clear(PlayerState *at);

static inline bool state_is_stopped(const PlayerState *at)
{
    return at->mode >= MODE_GUESS;
}

/* A problem and measurements have none, and are only walked. */
static inline bool state_has_clock(const PlayerState *at)
{
    return at->problem == NULL && at->trials == NULL;
}

static inline TrialStep state_get_trial_step(const PlayerState *at)
{
    return at->trials != NULL ? at->trials->steps[MIN(at->step, TRIAL_STEP_COUNT - 1)]
                              : TRIAL_STEP_VELOCITIES;
}

static inline bool state_is_on_side_page(const PlayerState *at)
{
    return at->mode > MODE_STEP;
}

static inline bool state_has_next_part(const PlayerState *at)
{
    return at->whole != NULL && at->part + 1 < scene_count_parts(at->whole);
}

static inline bool state_has_card(const PlayerState *at)
{
    return at->mode == MODE_QUESTION || at->mode == MODE_POINT;
}

/* NULL for a textbook problem. */
const Scene *state_get_scene(const PlayerState *at, size_t side);

/* The working of the collision as it really is, whatever is being tried in its place. */
const Working *state_get_actual(const PlayerState *at);

/* Works afresh the collision that each run has on show. */
void state_derive(PlayerState *at);

/* Whether there are two sides, and each has a collision on show. */
bool state_compares_workings(const PlayerState *at);

/* The walk has a place for each step of the working on show. In Compare it pairs the sides' steps
 * role by role, and a side with fewer waits. A place past the end stands for the last. */
size_t state_count_steps(const PlayerState *at);
/* The index in that side's working, which it must have. */
size_t state_get_index(const PlayerState *at, size_t side, size_t place);
/* Of the first side that comes to a new step there; NULL without a working. */
const Step *state_get_step(const PlayerState *at, size_t place);
/* Of the step on show. */
StepRole state_get_role(const PlayerState *at);
/* The last place with that role or, where there is none, the one before. */
size_t state_find_place(const PlayerState *at, StepRole role);

/* Whether the step on show is about the system, and so has the whole table for its figure. */
bool state_shows_system(const PlayerState *at);

/* Whether the collisions to come would answer what the class is being asked. */
bool state_hides_future(const PlayerState *at);

/* The proof that the step on show offers, and whether the walk goes through it. */
ProofId state_get_proof(const PlayerState *at);
bool state_walks_proof(const PlayerState *at);

/* Whether the collision on show can be looked into, and whether the walk goes there from this step.
 */
bool state_has_impact(const PlayerState *at);
bool state_walks_impact(const PlayerState *at);

/* NULL unless a problem with an answer is on show. */
const Working *state_get_answer(const PlayerState *at);
bool state_has_next_answer(const PlayerState *at);
guint state_count_letters(const PlayerState *at);
/* Gives them their usual values. */
void state_reset_letters(PlayerState *at);

/* That fact of the problem once the walk has reached it; or NULL. */
const Finding *state_get_finding(const PlayerState *at, QuantityId id);

/* The stage that can be worked in the six steps, by choice the one on show; or 0. */
unsigned state_find_six_steps(const PlayerState *at);

Picture state_get_problem_picture(const PlayerState *at);

/* How long the problem's motion lasts; 0 if it cannot be watched. */
double state_get_watch_seconds(const PlayerState *at);

static inline bool state_can_watch(const PlayerState *at)
{
    return state_get_watch_seconds(at) > 0;
}

/* One side as it is now, without its bounds and camera. Valid until that run is next used. */
Picture state_get_picture(const PlayerState *at, size_t side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlayerState, state_clear)
