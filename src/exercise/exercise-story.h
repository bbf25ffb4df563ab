/* Exercises that tell a story and are worked by the solver: sticking, recoil, force and mass. */
#pragma once

#include "exercise/exercise.h"

/* Fills in all but the steps of an exercise that has its kind and style. `turn` chooses among the
 * stories of that kind, and `used` is for exercise_will_do(). */
void exercise_draw_story(Exercise *exercise, GRand *random, guint turn, GHashTable *used);
