/* The balls joined by touching or by bonds at one instant, with all their contacts. Walls join
 * nothing. */
#pragma once

#include "physics/engine/bodies.h"
#include "physics/engine/cushion-index.h"

typedef struct {
    uint32_t a, b; /* places in the list of members; b is a at a wall */
    Wall wall;
    Vec2 apart; /* from a's centre to b's, or the wall's normal */
} Touch;

typedef struct {
    const Flight *flights;
    const Bodies *bodies;
    Instant time;
    uint32_t *members; /* in order of index */
    uint32_t member_count;
    Touch *touches; /* between bodies or at walls, in order of a, then balls before walls */
    uint32_t touch_count, touch_room;
    uint32_t *places; /* of each ball in `members`; anything for a ball that is not there */
    bool hemmed_in; /* it touches two opposite walls, or a cushion and any other wall or cushion */
} Group;

/* Borrows the flights and the bodies. */
void group_init(Group *group, const Flight *flights, const Bodies *bodies);
void group_clear(Group *group);

/* Whether it is that ball's group already. The rounds of one instant share the work. */
bool group_holds(const Group *group, uint32_t ball, Instant now);

/* Makes it the group of that ball. */
void group_gather(Group *group, uint32_t ball, Instant now, Grid *grid,
                  const CushionIndex *cushions);

/* Leaves it empty, so that the next round gathers anew. */
void group_forget(Group *group);
