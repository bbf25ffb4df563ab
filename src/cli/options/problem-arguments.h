/* The options that state a problem: the short way to give one collision. */
#pragma once

#include "cli/options/arguments.h"
#include "problem/short-form.h"

extern const Option FACT_OPTIONS[SHORT_FACT_COUNT], STICK_OPTION, EXPLODE_OPTION, FIND_OPTION,
    WHERE_OPTION;

#define BODY_OPTIONS(body)                                                                         \
    &FACT_OPTIONS[SHORT_MASS + (body)], &FACT_OPTIONS[SHORT_BEFORE + (body)],                      \
        &FACT_OPTIONS[SHORT_AFTER + (body)]

#define PROBLEM_OPTIONS                                                                            \
    &STICK_OPTION, &EXPLODE_OPTION, BODY_OPTIONS(0), BODY_OPTIONS(1), BODY_OPTIONS(2),             \
        BODY_OPTIONS(3), &FACT_OPTIONS[SHORT_NORMAL], &FACT_OPTIONS[SHORT_RESTITUTION],            \
        &FACT_OPTIONS[SHORT_IMPULSE], &FACT_OPTIONS[SHORT_FORCE],                                  \
        &FACT_OPTIONS[SHORT_CONTACT_TIME], &FACT_OPTIONS[SHORT_STOPPING_DISTANCE],                 \
        &FACT_OPTIONS[SHORT_CRUSH], &FACT_OPTIONS[SHORT_ENERGY_LOST],                              \
        &FACT_OPTIONS[SHORT_ENERGY_RELEASED], &FACT_OPTIONS[SHORT_PARTING_SPEED],                  \
        &FACT_OPTIONS[SHORT_DEFLECTION], &FACT_OPTIONS[SHORT_DEFLECTION_2],                        \
        &FACT_OPTIONS[SHORT_FALL], &FACT_OPTIONS[SHORT_RISE], &FACT_OPTIONS[SHORT_GRAVITY],        \
        &FIND_OPTION, &WHERE_OPTION

/* Fills in `form`, which then tells which option each cell came from. */
Problem *arguments_read_problem(const Arguments *arguments, ShortForm *form, GError **error);

/* For a problem that comes from a file. */
bool arguments_check_no_facts(const Arguments *arguments, GError **error);

/* Adds --find and --where to its lists. */
void arguments_add_letters(const Arguments *arguments, Problem *problem);
