/* A textbook problem as the form holds it: each number as it was typed. */
#pragma once

#include "problem/problem.h"
#include "scene/edit/setting.h"
#include "scene/limits.h"

/* A velocity has two blanks: its components, or its speed and angle. */
typedef enum {
    BLANK_BEFORE_1 = 0,
    BLANK_BEFORE_2 = 2,
    BLANK_AFTER_1 = 4,
    BLANK_MASS_1 = 6,
    BLANK_MASS_2,
    BLANK_NORMAL,
    BLANK_RESTITUTION,
    BLANK_COUNT,
} Blank;

typedef struct {
    double values[BLANK_COUNT];
    bool wall, polar, backwards;
} Sheet;

/* For the settings. What is not a sheet, as on the first run, gives an example that has a solution
 * forwards and backwards. Freed by g_free(). */
Sheet *sheet_new(GVariant *stored);
GVariant *sheet_to_variant(const Sheet *sheet);

/* Converts the velocities. */
void sheet_set_polar(Sheet *sheet, bool polar);

/* The kind of number in a blank, and its name for a screen reader. */
Setting sheet_get_setting(const Sheet *sheet, int blank);
const char *sheet_get_name(const Sheet *sheet, int blank);

Problem sheet_to_problem(const Sheet *sheet);
