/* The pages that are turned through in one place, for choosing a size of type that suits all. */
#pragma once

#include "player/page/pages.h"

/* Each step of the collision, or of the problem's answer, that is on show. */
GPtrArray *pages_new_for_steps(const PlayerState *at);

/* Those of the mode, where it is not the steps': each stage of an impact, or the one page of a
 * guess, a verdict or What If. A proof has none, since it scrolls as it grows. */
GPtrArray *pages_new_for_mode(const PlayerState *at);
