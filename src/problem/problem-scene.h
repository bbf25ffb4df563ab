/* A problem's impacts as a scene that the engine plays. */
#pragma once

#include "problem/solve.h"
#include "scene/scene.h"

/* `values` is as for findings_evaluate(). `variant` is a collision to play in its place, or NULL.
 */
Scene *problem_scene_new(const Problem *problem, const Working *solved, const double *values,
                         const Collision *variant, DisplayOptions display, GError **error);
