/* Chooses a round's contacts from a group, and writes them up as a collision. */
#pragma once

#include "physics/engine/group.h"

/* How a body takes part. */
typedef struct {
    bool involved;
    uint32_t last_wall; /* its latest contact with a wall, counting from 1; or 0 */
    uint32_t carrier;   /* the ball that stands for it */
} Role;

typedef struct {
    const Group *group;
    Collision collision;     /* with no impulses or velocities after, as yet */
    double restitution;      /* the least of its contacts */
    bool *chosen;            /* for each of the group's touches */
    uint32_t *earlier_walls; /* for each contact with a wall, its body's last_wall before it */
    Role *roles;             /* for each of its members that is the first of a body */
    uint32_t contact_room, ball_room;
} Round;

/* Borrows the group. */
void round_init(Round *round, const Group *group);
void round_clear(Round *round);

/* Each returns false, and lists nothing, if that leaves no contact. If any closing contacts stick,
 * they are a round by themselves, and the others wait. */
bool round_list_closing(Round *round);
bool round_list_all(Round *round);

/* After round_list_all and an impact, drops the contacts that got no impulse. */
bool round_list_pushed(Round *round);

/* Of two members, whose bond has just been broken. */
void round_list_explosion(Round *round, const Explosion *explosion);

/* Whether every contact closes slower than this. */
bool round_is_slower(const Round *round, double speed);
