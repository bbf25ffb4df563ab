/* Fresh exercises, with numbers that work out neatly by hand. */
#pragma once

#include "exercise/exercise.h"

typedef enum {
    EXERCISE_HEAD_ON,
    EXERCISE_OBLIQUE,
    EXERCISE_RESTITUTION,
    EXERCISE_WALL,
    EXERCISE_STICKING,
    EXERCISE_RECOIL,
    EXERCISE_FORCE,
    EXERCISE_MASS,
    EXERCISE_STAGES,
    EXERCISE_LETTERS,
    EXERCISE_KIND_COUNT,
} ExerciseKind;

/* A set, with the bit 1 << kind for each. */
typedef unsigned ExerciseKinds;

enum {
    EXERCISES_MIXED = (1 << EXERCISE_STICKING) - 1, /* the four kinds of bounce */
    EXERCISES_ALL = (1 << EXERCISE_KIND_COUNT) - 1,
};

/* In files and options. "mixed" and "all" follow the kinds, and then NULL. */
extern const char *const EXERCISE_KIND_NAMES[];

const char *exercise_kind_get_label(ExerciseKind kind);

/* Makes exercises one after another, of the kinds in turn. Within one version of Carom, a seed
 * gives the same ones everywhere. */
typedef struct Fresh Fresh;

/* There must be a kind. */
Fresh *fresh_new(ExerciseKinds kinds, guint32 seed, Style style);
void fresh_free(Fresh *fresh);
Exercise *fresh_next(Fresh *fresh, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fresh, fresh_free)
