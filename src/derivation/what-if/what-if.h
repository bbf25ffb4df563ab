/* A collision with another mass ratio, restitution or aim, and the outcomes along each slider. */
#pragma once

#include "derivation/working/outcome.h"
#include "derivation/working/working.h"

typedef enum {
    KNOB_MASS_RATIO, /* of the first ball to the second, which keeps its mass */
    KNOB_RESTITUTION,
    /* Degrees from the closing velocity to the normal: 0 is head-on. The second ball moves round
     * the first; at a wall the ball's velocity turns instead. */
    KNOB_AIM,
    KNOB_COUNT,
} Knob;

typedef struct {
    double setting[KNOB_COUNT];
} WhatIf;

/* A pair has every knob, a wall no mass ratio, and a round of several none. */
bool what_if_has_knob(const Working *working, Knob knob);
const char *knob_get_label(Knob knob);

/* What the knob measures in this working, as one sentence of plain text. */
char *knob_dup_explanation(const Working *working, Knob knob);

/* "3 : 1", "0.5" or "30°". */
char *knob_dup_text(Knob knob, double setting, Style style);

/* Of Line, borrowed from the working: the first line of the law for each ball. */
GPtrArray *what_if_list_lines(const Working *working);

/* The settings at which nothing is changed. */
WhatIf what_if_of(const Working *working);

/* The working of the changed collision, in the same style and under the same heading. Its
 * `collision` has the masses, places and restitution to keep, if the user wants them. */
Working *what_if_new_working(const Working *working, WhatIf what_if);

/* A slider runs from 0 to 1. The mass ratio is spread by powers of ten, from 1/100 to 100, and
 * lands on round values. A setting beyond the range is placed at its end. */
double knob_setting_at(Knob knob, double position);
double knob_position_of(Knob knob, double setting);
bool knob_reaches(Knob knob, double setting);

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

/* Turns one knob through its range, with the others as in `what_if`. */
Sweep what_if_sweep(const Working *working, WhatIf what_if, Knob knob);
