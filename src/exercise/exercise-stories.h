/* The stories that exercises tell, each with the numbers that are true to life in it. */
#pragma once

#include "exercise/exercise.h"

enum { STORIES_PER_KIND = 4, MOST_RANGES = 6 };

/* The values that a fact may take: `least`, and so on in steps to `most`. Right is positive. */
typedef struct {
    FactId fact;
    double least, most, step;
    const char *unit; /* NULL past a story's last range */
} Range;

/* Its texts are untranslated. */
typedef struct {
    const char *statement; /* "{m1}" stands for the size and unit of the fact with that key */
    ProblemKind kind;
    bool wall;
    const char *names[2]; /* for the figure; NULL for a ball */
    const char *subject;  /* the body that is asked about, as the answer calls it; or NULL */
    Range sought;         /* the givens are drawn until the answer is one of these values */
    Range givens[MOST_RANGES];
    FactId also_asked; /* or 0 */
} Story;

const Story *story_get(ExerciseKind kind, guint turn);
