/* The impacts after which several balls have one velocity, to the last bit. */
#pragma once

#include "physics/collision.h"

/* All that the contacts connect take the velocity of their centre of mass. A contact that closes a
 * ring gets no impulse. */
void together_stick(Collision *collision);

/* After the limit of a collapse, clears what the cut-off and rounding have left, which would crawl
 * and collide again. Balls that touch, and differ in velocity by less than `slow`, get the same.
 * Those that leave a wall as slowly stay at it, and a speed under `noise` becomes 0. */
void together_end_collapse(Collision *collision, double slow, double noise);
