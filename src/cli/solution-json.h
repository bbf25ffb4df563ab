/* One answer of a problem, as an entry of `solutions` in the JSON of `solve`. */
#pragma once

#include "problem/problem.h"
#include "working/working.h"

/* The keys such as `before` and `after` are about its first impact. */
void json_append_solution(GString *text, const Problem *problem, const Working *answer);
