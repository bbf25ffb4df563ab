/* The record of one round: contacts solved together, and the balls that they push. */
#pragma once

#include "physics/world.h"

typedef enum {
    WALL_NONE,
    WALL_LEFT,
    WALL_RIGHT,
    WALL_BOTTOM,
    WALL_TOP,
    WALL_SLANTED, /* only in a textbook problem */
} Wall;

typedef struct {
    uint32_t a, b; /* indices of balls, a < b; b means nothing at a wall */
    Wall wall;
    Vec2 normal;        /* unit, from a towards b or into the wall */
    double restitution; /* as applied: 1 when settling, the least of a round of several */
    double impulse;     /* on b along the normal, and on a against it */
} Contact;

typedef struct {
    uint32_t ball; /* its index in the world */
    double mass, radius;
    Vec2 position, before, after;
} Participant;

typedef struct {
    double time;
    bool settling; /* too slow to matter, so taken as elastic */
    bool stepped;  /* by a frame-stepped engine: the balls need not touch, or even close */
    Contact *contacts;
    uint32_t contact_count;
    Participant *balls; /* in order of index */
    uint32_t ball_count;
} Collision;

Collision *collision_copy(const Collision *collision);
void collision_free(Collision *collision);

/* False when only walls are hit. */
bool collision_joins_balls(const Collision *collision);

/* NULL when that ball takes no part. */
const Participant *collision_find(const Collision *collision, uint32_t ball);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collision, collision_free)
