/* A collision with another mass ratio, restitution or aim, and the outcomes along each slider. */
#pragma once

#include "working/outcome.h"
#include "working/working.h"

typedef enum {
    PARAMETER_MASS_RATIO, /* of the first ball to the second, which keeps its mass */
    PARAMETER_RESTITUTION,
    /* Degrees from the closing velocity to the normal: 0 is head-on. The second ball moves round
     * the first; at a wall the ball's velocity turns instead. */
    PARAMETER_AIM,
    PARAMETER_COUNT,
} Parameter;

typedef struct {
    double setting[PARAMETER_COUNT];
    bool stick; /* in place of the restitution */
} WhatIf;

/* A pair has every parameter, a wall no mass ratio, an explosion only that, and a round of several
 * none. */
bool what_if_has_parameter(const Working *working, Parameter parameter);
const char *parameter_get_label(Parameter parameter);
bool what_if_can_stick(const Working *working);

/* Prose on how sticking differs from a restitution of 0, where these settings raise it; or NULL. */
const char *what_if_get_remark(const Working *working, WhatIf what_if);

/* What the parameter measures in this working, as one sentence of plain text. */
char *parameter_dup_explanation(const Working *working, Parameter parameter);

/* One setting: "3 : 1", "0.5", "stuck" or "30°". */
char *what_if_dup_text(WhatIf what_if, Parameter parameter, Style style);

/* Of Line: the first line of the law for each ball. It may borrow from the working. */
GPtrArray *what_if_list_lines(const Working *working);

/* The settings at which nothing is changed. */
WhatIf what_if_of(const Working *working);

/* The working of the changed collision, in the same style. Its
 * `collision` has the masses, places and restitution to keep, if the user wants them. */
Working *what_if_new_working(const Working *working, WhatIf what_if);

/* The changed collision alone, with its velocities after. */
Collision *what_if_dup_collision(const Working *working, WhatIf what_if);

/* A slider runs from 0 to 1. The mass ratio is spread by powers of ten, from 1/100 to 100, and
 * lands on round values. A setting beyond the range is placed at its end. */
double parameter_setting_at(Parameter parameter, double position);
double parameter_position_of(Parameter parameter, double setting);
bool parameter_reaches(Parameter parameter, double setting);

enum { SWEEP_SAMPLES = 61, MOST_LANDMARKS = 3 };

typedef struct {
    double position; /* of the slider */
    const char *label;
    Outcome outcome; /* at the ends of the mass ratio, the limits for 0 and infinity */
} Landmark;

typedef struct {
    Outcome samples[SWEEP_SAMPLES]; /* at even positions from 0 to 1 */
    Landmark landmarks[MOST_LANDMARKS];
    size_t landmark_count;
} Sweep;

/* Turns one parameter through its range, with the others as in `what_if`. */
Sweep what_if_sweep(const Working *working, WhatIf what_if, Parameter parameter);
