/* A head-on problem as it is worked in class: in one dimension, with right as positive. */
#pragma once

#include "derivation/working/working.h"

/* Whether two balls move along the x axis, with ball 1 on the left. The rest is only for those. */
bool head_on_applies(const Working *working);

/* The whole solution, as the sections of one step with no title or text. */
Step *head_on_solution_new(const Working *working);
void head_on_solution_free(Step *solution);

/* Prose: each ball's speed and direction after, and any energy lost. */
char *head_on_dup_answer(const Working *working);
