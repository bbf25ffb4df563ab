#pragma once

#include "working/working.h"

/* Adds a last step, on what the collision does to the momentum of a system. `members` has a bit for
 * each of its balls, and `before` holds every ball as the collision begins. */
void working_add_system(Working *working, const Snapshot *before, BallNames *names,
                        uint32_t members);
