/* Prints two collisions side by side. */
#pragma once

#include "cli/explanation.h"
#include "player/state/state.h"

/* Both sides must have a working. */
char *side_by_side_dup_report(const PlayerState *state, Writing writing);
