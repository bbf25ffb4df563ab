/* A scene's collision as a problem for the solver. */
#pragma once

#include "problem/solve.h"

StageKind contact_get_stage_kind(const Contact *contact);

/* Of a working that has been begun, with one contact. On a line its velocities are signed along
 * `working->positive`, which the problem has as its x. With `tidies`, a value that is a short
 * decimal but for the run's rounding is given as that decimal. */
Problem *collision_problem_new(const Working *working, double contact_time, bool tidies);

/* Whether the working's brief gives the velocity after of the ball at that place. */
bool collision_problem_tells(const Working *working, uint32_t index);

Origin collision_problem_get_origin(const Working *working);
void origin_clear(Origin *origin);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Origin, origin_clear)
