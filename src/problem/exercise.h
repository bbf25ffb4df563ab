/* Fresh problems for a worksheet, with numbers that work out neatly by hand. */
#pragma once

#include "derivation/working/working.h"
#include "problem/problem.h"

typedef enum {
    EXERCISE_HEAD_ON,
    EXERCISE_OBLIQUE,
    EXERCISE_RESTITUTION,
    EXERCISE_WALL,
    EXERCISE_MIXED, /* the others in turn */
    EXERCISE_KIND_COUNT,
} ExerciseKind;

typedef struct {
    Problem problem;
    char *statement; /* prose */
} Exercise;

/* Of Exercise. A seed gives the same problems everywhere, and a longer sheet starts as a shorter
 * one does. */
GPtrArray *exercises_new(ExerciseKind kind, guint count, guint32 seed, Style style);

/* For the diagram and the key. */
Working *exercise_solve(const Exercise *exercise, Style style);

const char *exercise_kind_get_label(ExerciseKind kind);
