/* From a trial to a book's problem, and back. */
#pragma once

#include "measure/work/result.h"
#include "problem/problem.h"

/* What an ideal collision makes of the masses, the velocities before, and the measured normal and
 * restitution, which is kept from 0 to 1. NULL if one of them is not known. */
Problem *trial_new_problem(const Trial *trial, const TrialResult *result);

/* All that was measured, to be drawn and not solved: it may well break a law. */
Problem *trial_new_sketch(const Trial *trial, const TrialResult *result);

/* The masses and velocities of the problem's first impact, as far as they are plain numbers. */
Trial trial_new_from_problem(const Problem *problem);
