/* The facts of a problem besides its masses and velocities. Each stands under the bodies, in the
 * column of its stage, or of the start for stage 0. */
#pragma once

#include "problem/problem.h"

#include <gio/gio.h>

/* Of QuantityId, from the top: those that such a stage usually has, and those that are filled. */
GArray *further_facts_list(const Problem *problem, unsigned stage);

/* Plain text, which leaves the stage to the column: "Restitution", or "Momentum of P". */
char *further_fact_dup_caption(const Problem *problem, QuantityId id);

/* Those that could be added. Each item gives the action its kind, body and stage, as "(uuu)". */
GMenuModel *further_facts_new_menu(const Problem *problem, const char *action);
