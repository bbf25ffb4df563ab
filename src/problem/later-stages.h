/* Lays out a problem's later impacts in the scene of its first. */
#pragma once

#include "problem/solve.h"
#include "scene/scene.h"

/* Takes over a scene that plays stage `first`. Returns one with a cushion in the way for each wall
 * that follows, and a ball for each new body, for as many stages as the engine then plays as the
 * problem tells them. `values` is as for findings_evaluate(). */
Scene *scene_add_later_stages(Scene *scene, const Problem *problem, const Working *solved,
                              const double *values, unsigned first);
