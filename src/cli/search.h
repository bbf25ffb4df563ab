/* Runs a scene up to the collision that --collision names. */
#pragma once

#include "cli/source.h"
#include "player/state/state.h"

extern const Option COLLISION_OPTION, WALLS_OPTION;

#define SEARCH_OPTIONS &COLLISION_OPTION, &WALLS_OPTION, ENGINE_OPTIONS

/* Adds a side to the state, which starts zeroed, and stops it at the collision with its working. */
bool search_add_side(PlayerState *state, const Source *source, const Arguments *arguments,
                     GError **error);
