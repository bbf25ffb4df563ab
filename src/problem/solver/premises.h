/* The ways in which a problem's directions can be taken. */
#pragma once

#include "problem/solver/model/model.h"

enum { MOST_PREMISES = 4 };

/* The most likely comes first, and a later one is for when those before it fit nothing. Returns
 * how many there are. */
int premises_list(const Givens *givens, Premises list[MOST_PREMISES]);

/* Whether some velocity is given by its speed alone, and so may well be off the line. */
bool givens_have_a_bare_speed(const Givens *givens);
