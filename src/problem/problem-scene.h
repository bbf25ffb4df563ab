#pragma once

#include "scene/scene.h"

/* A problem's collision as a titled scene, whose view is like `display` and stops at that
 * collision. Fails for a slanted wall. */
Scene *problem_scene_new(const Collision *collision, DisplayOptions display, GError **error);
