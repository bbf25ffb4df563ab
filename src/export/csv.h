/* A run as CSV: SI units in the header, full precision, and the same bytes in every locale. */
#pragma once

#include "measure/work/worked-trials.h"
#include "physics/collision.h"

/* One row a contact. `round` counts rounds of any kind, from 1. `names` has an entry a ball of the
 * world, which may be NULL; a spreadsheet will take none of them for a formula. */
void csv_append_collision_header(GString *text);
void csv_append_collision(GString *text, const Collision *collision, uint64_t round,
                          const char *const *names);

/* One row a ball, as it is at one time. */
void csv_append_ball_header(GString *text);
void csv_append_ball(GString *text, double time, uint32_t index, const char *name, Ball ball);

/* "left", "cushion 2": a wall as CSV and JSON name it. */
char *csv_dup_wall_name(Wall wall);

/* A header, and one row a trial. What is not known is left empty. */
void csv_append_trials(GString *text, const WorkedTrials *worked);
