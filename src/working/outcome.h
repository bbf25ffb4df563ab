/* What came of a collision of two balls, or of a ball and a wall, in a few numbers. */
#pragma once

#include "physics/collision.h"

/* NAN where the collision has no such thing. */
typedef struct {
    double speed[2], normal_part[2]; /* of each ball, after */
    double angle;                    /* between the outgoing paths, in degrees */
    double energy_passed;            /* what one ball gains, as a share of what the other had */
    double energy_lost;              /* as a share of the total */
} Outcome;

Outcome outcome_of(const Collision *collision);
