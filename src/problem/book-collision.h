/* A collision as a textbook gives it: no sizes or places, only the direction of the push. */
#pragma once

#include "working/working.h"

typedef struct {
    double mass[2];
    Vec2 velocity[2];
    bool wall;     /* stands in for ball 2 */
    double normal; /* degrees, from ball 1 towards ball 2 or into the wall */
    double restitution;
    Polar polar[2]; /* the same velocities, where the working is to start from speed and angle */
} BookCollision;

/* Whether its numbers are within the engine's limits. */
bool book_collision_is_valid(const BookCollision *book);

/* Its balls with sizes for drawing, touching at the origin along its normal. Their velocities after
 * are not set. */
Collision *collision_new_for_book(const BookCollision *book);

/* The six steps of a valid one; or NULL if nothing is closing. `names` may be NULL. */
Working *working_new_for_book(const BookCollision *book, BallNames *names, Style style);
