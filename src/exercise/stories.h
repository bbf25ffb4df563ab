/* The stories that fresh exercises tell, each with the numbers that are true to life in it. */
#pragma once

#include "exercise/fresh.h"

enum { MOST_GIVENS = 7, MOST_SOUGHT = 3, MOST_STORY_STAGES = 3 };

/* Every kind's count of stories divides it. */
enum { STORY_TURNS = 12 };

/* `least`, and so on in steps to `most`. A given keeps to one sign, and right is positive. */
typedef struct {
    double least, most, step;
} StoryRange;

typedef struct {
    QuantityId id;
    const char *key;    /* "m1", where "{m1}" in the statement stands for its size and unit */
    const char *unit;   /* or, in a story in letters, the letter that it is a multiple of */
    StoryRange part[2]; /* a vector in a plane has both */
    const char *text;   /* in place of those, for a cell that never changes */
} StoryGiven;

/* The givens are drawn until each of its parts is one of these values. */
typedef struct {
    QuantityId id;
    StoryRange values;
} StoryAnswer;

/* Its texts are untranslated. */
typedef struct {
    const char *statement; /* prose */
    Stage stages[MOST_STORY_STAGES];
    const char *names[2];           /* NULL for a ball */
    StoryGiven givens[MOST_GIVENS]; /* the masses first */
    StoryAnswer sought[MOST_SOUGHT];
    const char *find; /* a letter, or NULL */
    ExerciseKind kind;
    bool needs_oblique; /* it is in a plane, where its kind is mostly on a line */
} Story;

const Story *story_get(ExerciseKind kind, guint turn, bool with_oblique);
