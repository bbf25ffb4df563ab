/* The laws of impact. Each takes a collision whose contacts have their normal and restitution and
 * whose balls have their velocity before, and fills in the impulses and the velocities after. */
#pragma once

#include "physics/collision.h"

/* One contact, closing or not, by its law. */
void impact_of_one(Collision *collision);

/* The same, for two balls that are known to bounce. */
void impact_bounce(Contact *contact, Participant *a, Participant *b);

/* Several bounces, all with one restitution e: 1 + e times the push-only impulses that just stop
 * every approach. */
void impact_of_several(Collision *collision);

/* Given all the contacts of a group, whether push-only impulses can cancel on every ball with one
 * of them at a closing contact. If so, the contacts that take part get a positive impulse, in
 * proportion, and the others 0. */
bool impact_is_jam(Collision *collision);
