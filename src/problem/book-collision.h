/* A collision as a textbook gives it: no sizes or places, only the direction of the push. */
#pragma once

#include "physics/world.h"

typedef struct {
    double mass[2];
    Vec2 velocity[2];
    bool wall;     /* stands in for ball 2 */
    double normal; /* degrees, from ball 1 towards ball 2 or into the wall */
    double restitution;
    bool backwards; /* ball 1's velocity after is given; the normal and restitution are sought */
    Vec2 first_after;
    Polar polar[2], polar_after; /* the same three velocities, for the working to start from */
} BookCollision;

/* Only the ranges: whether there is such a collision is for the working to say. */
bool book_collision_validate(const BookCollision *problem, GError **error);
