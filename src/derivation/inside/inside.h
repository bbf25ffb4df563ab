/* Inside the Impact: a working's collision in slow motion, and the moment of it that is on show. */
#pragma once

#include "physics/impact/spring.h"
#include "working/working.h"

typedef struct {
    double contact_time; /* 0 when nothing is on show */
    double first_time;   /* the contact time that it opened with, whose curve is kept in sight */
    double progress;     /* as ImpactStage counts it */
    double from;         /* the progress at which the animation to it starts */
} Inside;

/* Where the figure is at that phase of the animation, which goes from 0 to 1. */
static inline double inside_get_shown_progress(Inside inside, double phase)
{
    return (1 - phase) * inside.from + phase * inside.progress;
}

bool inside_applies(const Working *working);

/* At its first stage. With a contact time of 0 it takes a round one that squashes the smaller ball
 * by a tenth of its radius, or a little more. */
Inside inside_begin(const Working *working, double contact_time);

/* The spring with its velocities signed as the working signs them. `way` is then 1 if the first
 * body is pushed in the negative direction, as it is along the normal, and −1 if not. */
Spring inside_get_spring(const Working *working, double contact_time, double *way);

/* An explosion lacks the first two stages, and an impact with no bounce does not spring back. */
bool inside_has_stage(const Working *working, ImpactStage stage);

/* The stage whose words fit this progress. */
ImpactStage inside_get_stage(const Working *working, double progress);

/* The nearest stage beyond this progress, forwards or back. IMPACT_STAGE_COUNT if there is none. */
ImpactStage inside_find_stage(const Working *working, double progress, bool forwards);

/* Short and translated: "Deepest". */
const char *inside_get_label(const Working *working, ImpactStage stage);

/* The unit that suits a contact time: "ms", with 0.001 in `seconds`. */
const char *inside_get_time_unit(double contact_time, double *seconds);

/* "12.5 ms" */
char *inside_dup_time(double time, double contact_time, Style style);

/* The title, prose and lines of that moment. Clear it with step_clear(). */
Step inside_write_step(const Working *working, Inside inside);

/* The sentence that says what is modelled, and what is not. */
const char *inside_get_caveat(const Style *style);
