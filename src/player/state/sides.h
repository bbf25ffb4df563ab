/* What sets one side of a comparison apart from the other. */
#pragma once

#include "player/state/run.h"

/* "Equal masses" */
const char *sides_get_title(const Run *run, const Run *other);
const char *sides_get_engine_name(EngineKind engine);

/* The values that differ, marked; or NULL when there are none. */
Maths *sides_dup_facts(const World *world, const World *other_side, Style style);
