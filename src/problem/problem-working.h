/* Works a textbook problem. */
#pragma once

#include "derivation/working/working.h"
#include "problem/problem.h"

#define WORKING_ERROR (working_error_quark())
GQuark working_error_quark(void);
typedef enum { WORKING_ERROR_NO_COLLISION } WorkingError;

/* Fails, saying why, when there is no such collision. What a backward problem finds is the normal
 * and the restitution of the working's one contact. */
Working *working_new_for_problem(const Problem *problem, Style style, GError **error);
