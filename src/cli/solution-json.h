/* One answer of a problem, as an entry of `solutions` in the JSON of `solve`. */
#pragma once

#include "problem/problem.h"
#include "working/working.h"

/* The stage that the keys such as `before` and `after` are about; or 0 if it has no impact. */
unsigned problem_find_first_impact(const Problem *problem);

void json_append_solution(GString *text, const Problem *problem, const Working *answer);
