/* Chooses, from a whole working, what a student need write. */
#pragma once

#include "exercise/exercise.h"

/* Of KeyStep. */
GArray *exercise_new_key(const Exercise *exercise);
