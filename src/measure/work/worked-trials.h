/* Measurements with all that can be shown of them: each trial's result, and one trial's working. */
#pragma once

#include "measure/work/result.h"
#include "working/working.h"

typedef enum {
    TRIAL_STEP_VELOCITIES,
    TRIAL_STEP_IMPULSE,
    TRIAL_STEP_MOMENTUM,
    TRIAL_STEP_ENERGY,
    TRIAL_STEP_SPLIT,
    TRIAL_STEP_SMOOTH,
    TRIAL_STEP_ALL,
    TRIAL_STEP_COUNT,
} TrialStep;

typedef struct {
    Measurements *measurements;
    TrialResult *results; /* one for each trial */
    Style style;
    guint chosen;
    Working *working;                  /* of the chosen trial; NULL if there is none */
    TrialStep steps[TRIAL_STEP_COUNT]; /* what each of its steps is */
} WorkedTrials;

/* `chosen` is kept within the trials. */
WorkedTrials *worked_trials_new(Measurements *measurements, guint chosen, Style style);
void worked_trials_free(WorkedTrials *worked);

void worked_trials_choose(WorkedTrials *worked, guint chosen);

static inline const Trial *worked_trials_get_trial(const WorkedTrials *worked)
{
    return measurements_get_trial(worked->measurements, worked->chosen);
}

static inline const TrialResult *worked_trials_get_result(const WorkedTrials *worked)
{
    return &worked->results[worked->chosen];
}

/* The index of that step, or of the first if the working lacks it. */
size_t worked_trials_find_step(const WorkedTrials *worked, TrialStep step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkedTrials, worked_trials_free)
