/* Which balls are stuck together. A loose ball is a body of one.
 *
 * The members of a body always have the very same velocity. So they never close on each other, and
 * forecasts need know nothing of bodies. */
#pragma once

#include "physics/collision.h"

#define NO_MEMBER UINT32_MAX

typedef struct {
    const World *world;
    Bond *bonds; /* all the rest follows from these */
    uint32_t bond_count;
    uint32_t *firsts; /* the first member of each ball's body */
    uint32_t *nexts;  /* the next member after each ball, in order of index, or NO_MEMBER */
    double *masses;   /* of each body, at its first member */
} Bodies;

/* As at the start. Borrows the world. */
void bodies_init(Bodies *bodies, const World *world);
void bodies_clear(Bodies *bodies);

void bodies_set_bonds(Bodies *bodies, const Bond *bonds, uint32_t count);

/* Makes a bond of each contact, unless it would close a ring. `balls` lists whole bodies in order
 * of index, and among them all that take part. */
void bodies_join(Bodies *bodies, const Collision *sticking, const uint32_t *balls, uint32_t count);

/* Breaks a bond, which leaves two bodies. */
void bodies_part(Bodies *bodies, Bond bond);
