/* A scene that plays a problem. */
#pragma once

#include "problem/solution.h"
#include "scene/scene.h"

/* The bodies keep their names. The scene opens as `display` says, as far as that suits it.
 * `variant` is a changed collision to play in place of the solution's own, or NULL. */
Scene *problem_scene_new(const Solution *solution, const Collision *variant, DisplayOptions display,
                         GError **error);
