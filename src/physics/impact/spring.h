/* One impact stretched over a contact time, by a spring that is 1/e² times stiffer on the way back
 * (Walton and Braun's model). Velocities are parts along the line on which the force acts. */
#pragma once

#include "physics/collision.h"

/* Progress through an impact is a number from 0 to 4, and these are its whole values. It is the
 * spring's phase and not the time, since at e = 0 the second half takes no time at all. */
typedef enum {
    IMPACT_TOUCH,
    IMPACT_SQUASH,
    IMPACT_DEEPEST, /* where an explosion starts */
    IMPACT_SPRING_BACK,
    IMPACT_PART,
    IMPACT_STAGE_COUNT,
} ImpactStage;

typedef struct {
    Law law;
    uint32_t body_count; /* 1 at a wall */
    Vec2 axis;           /* the normal or, in a sticking, the direction of v₁ − v₂ */
    double before[2], after[2], common_velocity;
    double closing_speed, parting_speed;
    double contact_time, peak_time;
    double impulse, mean_force, peak_force;
    double squash, stored_energy; /* both at the deepest */
    double share_returned;        /* of those two: e², or all in an explosion */
    double steady_energy;         /* the kinetic energy that the force cannot reach */
} Spring;

typedef struct {
    double time, force, squash;
    double impulse; /* so far */
    double velocities[2];
    double kinetic, stored, lost;
} SpringState;

/* Whether the collision is one push, between two bodies or a body and a wall. */
bool spring_applies(const Collision *collision);

Spring spring_of(const Collision *collision, double contact_time);

SpringState spring_at(const Spring *spring, double progress);

/* Where nothing springs back, the end of the contact has the peak force and all the loss. */
SpringState spring_at_time(const Spring *spring, double time);
