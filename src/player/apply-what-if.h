#pragma once

#include "player/run.h"

/* The run's scene, changed so that `trial` happens in place of `truth`, the collision on show.
 * Another mass would alter all that came before, so the scene starts at the previous collision if
 * there was one. */
Scene *keep_change(Run *run, const Collision *truth, const Collision *trial, GError **error);
