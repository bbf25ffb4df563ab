/* The lessons in letters that come with Carom: ordinary problem files, compiled in. */
#pragma once

#include "problem/problem.h"

/* In teaching order, ending with NULL. */
const char *const *problem_lessons_get_ids(void);

/* With its texts in the user's language; or NULL if that is not one of the IDs. */
Problem *problem_lessons_load(const char *id);

/* The place among the IDs of the lesson that asks the same question; or NULL. */
const char *const *problem_lessons_find(const Problem *problem);
