/* The options that state a problem: one for each fact, and two for its kind. */
#pragma once

#include "cli/options/arguments.h"
#include "problem/facts.h"

extern const Option FACT_OPTIONS[FACT_COUNT], STICK_OPTION, EXPLODE_OPTION;

#define BODY_OPTIONS(body)                                                                         \
    &FACT_OPTIONS[FACT_MASS + (body)], &FACT_OPTIONS[FACT_BEFORE + (body)],                        \
        &FACT_OPTIONS[FACT_AFTER + (body)]

#define PROBLEM_OPTIONS                                                                            \
    &STICK_OPTION, &EXPLODE_OPTION, BODY_OPTIONS(0), BODY_OPTIONS(1), BODY_OPTIONS(2),             \
        BODY_OPTIONS(3), &FACT_OPTIONS[FACT_NORMAL], &FACT_OPTIONS[FACT_RESTITUTION],              \
        &FACT_OPTIONS[FACT_IMPULSE], &FACT_OPTIONS[FACT_FORCE], &FACT_OPTIONS[FACT_CONTACT_TIME],  \
        &FACT_OPTIONS[FACT_STOPPING_DISTANCE], &FACT_OPTIONS[FACT_ENERGY_LOST],                    \
        &FACT_OPTIONS[FACT_ENERGY_RELEASED], &FACT_OPTIONS[FACT_PARTING_SPEED],                    \
        &FACT_OPTIONS[FACT_DEFLECTION], &FACT_OPTIONS[FACT_DEFLECTION_2],                          \
        &FACT_OPTIONS[FACT_FALL], &FACT_OPTIONS[FACT_RISE], &FACT_OPTIONS[FACT_GRAVITY]

bool arguments_read_facts(const Arguments *arguments, Facts *facts, GError **error);

/* Where there are too few facts because a basic option was left out, makes that a usage error. */
void arguments_blame_missing_facts(const Arguments *arguments, const Facts *facts, GError **error);
