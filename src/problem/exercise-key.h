/* Chooses, from a whole working, what a student need write. */
#pragma once

#include "problem/exercise.h"

/* Of KeyStep. */
GArray *exercise_new_key(const Exercise *exercise);
