/* What `impact` and `render --step impact` have in common. */
#pragma once

#include "cli/search.h"

extern const Option CONTACT_TIME_OPTION;

/* Opens Inside the Impact at the collision where the state is stopped. */
bool impact_options_open(PlayerState *state, const Source *source, const Arguments *arguments,
                         GError **error);
