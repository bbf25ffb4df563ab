/* What sets one side of a comparison apart from the other. */
#pragma once

#include "player/state/run.h"

/* "Equal masses" */
const char *sides_get_title(const Run *run, const Run *other);
const char *sides_get_engine_name(EngineKind engine);

/* Every value in which the scenes differ, marked; or NULL when there is none. A long list ends by
 * saying how many more there are. */
Maths *sides_dup_facts(const Scene *scene, const Scene *other, Style style);
