/* A sticking that runs on through a group at one instant. */
#pragma once

#include "physics/engine/group.h"

/* Whether it is between two balls that would stick. */
bool touch_sticks(const Group *group, const Touch *touch);

/* Given the touches that stick in the next round, chooses those of all the rounds of sticking that
 * would follow it, too. It follows only the bodies' velocities, and not their members'. */
void sticking_follow(const Group *group, bool *chosen);
