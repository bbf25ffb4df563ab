/* Seeded true stories of one to five stages, played forwards with plain arithmetic that owes
 * nothing to the solver. */
#pragma once

#include "problem/solve.h"

enum { MOST_NUMBERS = 96 };

typedef enum { SETTING_LEVEL, SETTING_UPRIGHT, SETTING_PLANE } StorySetting;

/* One number of a story: a fact, or the first or second part of a vector. */
typedef struct {
    QuantityId id;
    int part;
    double value;
} StoryNumber;

typedef struct {
    StoryNumber list[MOST_NUMBERS];
    int count;
} StoryNumbers;

typedef struct {
    StorySetting setting;
    bool is_polar; /* in a plane, its velocities are speeds and angles */
    unsigned body_count, stage_count;
    Stage stages[5];
    StoryNumbers causes; /* from which all else follows */
} Story;

Story story_draw(GRand *random, unsigned stage_count);

/* False if with these causes it does not happen, or only just. */
bool story_play(const Story *story, StoryNumbers *effects);

/* Its bodies and stages, with each number as its text, which is NULL for one that is not told. */
Problem *story_new_problem(const Story *story, const StoryNumber *numbers, char *const *texts,
                           int count);
