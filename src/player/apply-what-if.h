#pragma once

#include "player/state/run.h"

/* The run's scene, changed so that `variant` happens in place of `actual`, the collision on show.
 * Another mass would alter all that came before, so the scene starts at the previous collision if
 * there was one. */
Scene *apply_what_if(Run *run, const Collision *actual, const Collision *variant, GError **error);
