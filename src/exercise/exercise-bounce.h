/* Exercises on balls that bounce: head-on, oblique, with restitution, and off a wall. */
#pragma once

#include "exercise/exercise.h"

/* Fills in all but the steps of an exercise that has its kind and style. `turn` counts those of
 * that kind before it on the sheet, and `used` is for exercise_will_do(). */
void exercise_draw_bounce(Exercise *exercise, GRand *random, guint turn, GHashTable *used);
