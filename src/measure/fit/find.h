/* Finds the collision in a run that also has pushes, end stops and gaps. */
#pragma once

#include "measure/measurements.h"

/* Sets the bands of a trial that has readings. False if there is no collision. */
bool trial_find_collision(Trial *trial);

/* Puts times that were rounded for the file, such as to 0.01 s at 75 a second, back on their even
 * steps. Any others stay as they are. */
void readings_unround_times(Readings *readings);
