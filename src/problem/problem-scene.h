#pragma once

#include "scene/scene.h"

/* A problem's collision as a titled scene, whose view is like `view` and stops at that collision.
 * Fails for a slanted wall. */
Scene *problem_scene_new(const Collision *collision, View view, GError **error);
