/* Fresh problems for practice, with numbers that work out neatly by hand, and their keys. */
#pragma once

#include "problem/solution.h"

typedef enum {
    EXERCISE_HEAD_ON,
    EXERCISE_OBLIQUE,
    EXERCISE_RESTITUTION,
    EXERCISE_WALL,
    EXERCISE_STICKING,
    EXERCISE_RECOIL,
    EXERCISE_FORCE,
    EXERCISE_MASS,
    EXERCISE_KIND_COUNT,
} ExerciseKind;

/* A set, with the bit 1 << kind for each. */
typedef unsigned ExerciseKinds;

enum {
    EXERCISES_MIXED = (1 << EXERCISE_STICKING) - 1, /* the four kinds of bounce */
    EXERCISES_ALL = (1 << EXERCISE_KIND_COUNT) - 1,
};

/* One thing that a statement asks for. */
typedef struct {
    FactId fact;
    char *name;    /* plain text: "Mean force" */
    Maths *symbol; /* "F" */
    Maths *stated; /* "F = 320 N" */
    Vec2 value;    /* a number is x; so is a velocity on a line, where right is positive */
    bool is_vector;
    const char *unit; /* SI */
} Asked;

/* A step of the key, with only the lines that a student need write. It borrows them. */
typedef struct {
    const char *title;
    GPtrArray *lines; /* of Line */
} KeyStep;

enum { MOST_ASKED = 3 };

typedef struct {
    ExerciseKind kind;
    Style style;
    char *statement; /* prose */
    Asked asked[MOST_ASKED];
    size_t asked_count;
    GArray *steps; /* of KeyStep */
    char *answer;  /* prose; NULL in a plane, where the vectors say it better */

    /* What the figure and the steps come from. It has one or the other. */
    Working *working;
    GPtrArray *solutions; /* of one Solution */
} Exercise;

/* Of Exercise: the kinds in turn, of which there must be one at least. Teachers keep sheet numbers,
 * so a seed gives the same problems everywhere and in every release. A longer sheet starts as a
 * shorter one does. */
GPtrArray *exercises_new(ExerciseKinds kinds, guint count, guint32 seed, Style style);

const char *exercise_kind_get_label(ExerciseKind kind);

/* The label of one kind, "Mixed" or "All kinds"; NULL for any other set. */
const char *exercise_kinds_get_label(ExerciseKinds kinds);
