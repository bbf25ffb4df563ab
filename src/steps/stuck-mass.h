#pragma once

#include "working/working.h"

/* Adds to the first step the sum that gives each stuck body of a few balls its mass. `names` are
 * those of the balls on their own. */
void working_add_stuck_masses(Working *working, const Snapshot *before, BallNames *names);
