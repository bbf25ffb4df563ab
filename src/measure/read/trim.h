/* What is done to a run's readings once its collision is found, and before they are shared. */
#pragma once

#include "measure/measurements.h"

/* Keeps at most `most` readings, those round the collision. If the fits alone have more, neighbours
 * are averaged. */
void trial_trim(Trial *trial, size_t most);

/* Tracks that were filmed in a plane but run along one line become positions along it. */
void trial_flatten(Trial *trial);
