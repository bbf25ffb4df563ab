/* Changes to a problem's bodies and stages. Each leaves one that a file can hold, and keeps every
 * fact that still has a place. Stages count from 1, and bodies from 0. */
#pragma once

#include "problem/problem.h"

/* The one in numbers is what a new window shows. */
Problem *problem_new_example(bool in_letters);

/* Goes on with the bodies most likely meant, and adds any that the kind needs. There must be room.
 */
void problem_append_stage(Problem *problem, StageKind kind);
void problem_change_kind(Problem *problem, unsigned stage, StageKind kind);
void problem_change_stage(Problem *problem, unsigned stage, Stage changed);
void problem_remove_stage(Problem *problem, unsigned stage);
/* Exchanges it with the next. */
void problem_delay_stage(Problem *problem, unsigned stage);

/* There must be room. Where an explosion is all that happens, it is one more piece. */
void problem_add_body(Problem *problem);
/* The stages that cannot do without it go too. */
void problem_remove_body(Problem *problem, unsigned body);

/* Whether such a fact can be given or asked for. */
bool problem_has_place(const Problem *problem, QuantityId id);

/* The same fact of the first of the bodies that move as one with its own. */
QuantityId problem_get_shared_id(const Problem *problem, QuantityId id);
