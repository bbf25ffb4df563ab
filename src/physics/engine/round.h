/* Chooses a round's contacts from a group, and writes them up as a collision. */
#pragma once

#include "physics/engine/group.h"

typedef struct {
    Collision collision; /* with no impulses or velocities after, as yet */
    double restitution;  /* the least of its contacts */
    bool *chosen;        /* for each of the group's touches */
    bool *involved;      /* for each of its members */
    uint32_t contact_room, ball_room;
} Round;

void round_clear(Round *round);

/* Each returns false, and lists nothing, if that leaves no contact. */
bool round_list_closing(Round *round, const Group *group, const Body *bodies, const World *world);
bool round_list_all(Round *round, const Group *group, const Body *bodies, const World *world);

/* After round_list_all and an impact, drops the contacts that got no impulse. */
bool round_list_pushed(Round *round, const Group *group, const Body *bodies, const World *world);

/* Whether every contact closes slower than this. */
bool round_is_slower(const Round *round, double speed);
