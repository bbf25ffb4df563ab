/* A scene's collisions as the stages of a problem. */
#pragma once

#include "player/state/run.h"
#include "problem/problem.h"

/* Those up to the one on show or, between stops, up to the run's moment. NULL, with the reason,
 * where a problem cannot hold them. */
Problem *scene_problem_new(Run *run, GError **error);
