/* The momentum working: a head-on collision, a sticking or an explosion as a school book works it,
 * with no tangent and no choice of method. On a line its velocities are signed numbers. */
#pragma once

#include "working/outline.h"

/* Whether it is a bounce head on, which either this working or the six steps can explain. */
bool momentum_is_optional(const Working *working);

/* Whether a working that has only been begun is to be of this kind. */
bool momentum_applies(const Working *working);

/* All its steps. */
void momentum_write(Working *working);

/* The momentum working of the same collision; NULL if it has none. */
Working *momentum_new_working(const Working *working);

/* Prose: each body's speed and direction after, and any energy lost. */
char *momentum_dup_answer(const Working *working);

/* The steps between Before and Check. */
void momentum_write_bounce(Working *working);
void momentum_write_wall(Working *working);
void momentum_write_sticking(Working *working);
void momentum_write_explosion(Working *working);

/* Starts the Momentum step with the law, whose right side is `after`, and works out its left. */
void momentum_write_law(Working *working, const char *after);

/* The section that ends the Solve step. It makes the velocities found those of the collision. */
void momentum_write_answer(Working *working);
