/* The formulas of the two methods. Neither uses a result of the other. Those that split and
 * recombine work on the ball in hand. */
#pragma once

#include "working/builder.h"

/* A difference this much smaller than its terms takes too many digits to follow. */
#define TOO_FINE 1e-5

void vector_find_axes(WorkingBuilder *builder);
void vector_split(WorkingBuilder *builder);
void vector_recombine(WorkingBuilder *builder);

/* Sets the scope's `steep` when the line has no slope, or none that can be read. */
void slope_choose_axes(WorkingBuilder *builder);
void slope_find(WorkingBuilder *builder);
void slope_split(WorkingBuilder *builder);
void slope_recombine(WorkingBuilder *builder);

/* Fills in the velocities after, and the impulse, of a pair or a ball at a wall, writing nothing.
 */
void vector_solve(Collision *collision);

/* What lets the one-dimensional law be written more simply. */
typedef struct {
    bool wall;
    bool elastic, inelastic; /* e = 1, e = 0 */
    bool equal_masses;
    bool still[2]; /* the ball has no normal part */
} LawForm;

LawForm law_get_form(const WorkingBuilder *builder);

/* Whether its line takes more than one row of the panel. */
bool law_is_long(LawForm form);

/* Finds the builder's `part` of the ball in hand's velocity after the collision. */
void law_apply(WorkingBuilder *builder, LawForm form);

/* Whether the ball in hand is so heavy that adding up its parts would lose its change in rounding.
 * Its velocity after is then found from the same law, rearranged to give the change itself.
 * `closing` is the method's formula for the closing velocity along the line of centres. */
bool law_barely_moves(const WorkingBuilder *builder);
void law_add_change(WorkingBuilder *builder, const char *closing);
