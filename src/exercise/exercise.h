/* A question for a class: a problem with its statement, its answers and its key. */
#pragma once

#include "problem/solve.h"

/* One thing that it asks for. */
typedef struct {
    char *name; /* plain text: "Mean force" */
    Vec2 value; /* in SI units, where a number is x; NAN if it is in letters or has no one value */
    bool is_vector, is_size, has_direction;
    const char *unit;
} Asked;

/* A step of the key, with only the lines that a student need write. It borrows them. */
typedef struct {
    const char *title;
    GPtrArray *lines; /* of Line */
} KeyStep;

typedef struct {
    Problem *problem;
    Style style;
    GPtrArray *answers; /* of Working: one at least */
    char *statement;    /* prose */
    char *answer;       /* prose */
    GArray *asked;      /* of Asked */
    GArray *steps;      /* of KeyStep */
    Working *six_steps; /* where the style asks for the slope method too; else NULL */
} Exercise;

/* `statement` is prose, or NULL for the problem's own or else one that is worded for it. NULL if
 * the problem has no answer. */
Exercise *exercise_new(Problem *problem, const char *statement, Style style, GError **error);
void exercise_free(Exercise *exercise);

static inline const Working *exercise_get_working(const Exercise *exercise)
{
    return g_ptr_array_index(exercise->answers, 0);
}

static inline const Asked *exercise_get_asked(const Exercise *exercise, guint index)
{
    return &g_array_index(exercise->asked, Asked, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exercise, exercise_free)
