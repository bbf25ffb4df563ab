/* The record of one round: contacts solved together, and the balls that they push. */
#pragma once

#include "physics/world.h"

/* The share of a change of velocity that may be only rounding. */
#define SPEED_NOISE 1e-13

typedef struct {
    uint32_t a, b; /* indices of balls, a < b; b means nothing at a wall */
    Wall wall;
    Law law;            /* the same for all the contacts of a round */
    Vec2 normal;        /* unit, from a towards b or into the wall */
    double restitution; /* as applied: the least of the round; 0 at a limit, or with no bounce */
    /* On b along the normal, and on a against it. In a sticking it is only the size: the impulse is
     * then along the change of velocity, whatever the normal. */
    double impulse;
    double energy; /* released, in an explosion */
} Contact;

/* A ball, or a body of stuck balls. A body appears once, as the first of its members that makes
 * contact, with the mass of the whole. Its other members are riders. */
typedef struct {
    uint32_t ball; /* its index in the world */
    double mass, radius;
    Vec2 position, before, after;
} Participant;

typedef struct {
    uint32_t ball;
    uint32_t carrier; /* the `ball` of the participant that stands for it */
    double radius;
    Vec2 position;
} Rider;

typedef struct {
    double time;
    bool settling; /* too slow to matter, or the limit of a collapse */
    bool stepped;  /* by a frame-stepped engine: the balls need not touch, or even close */
    Contact *contacts;
    uint32_t contact_count;
    Participant *balls; /* in order of index */
    uint32_t ball_count;
    Rider *riders; /* in order of index */
    uint32_t rider_count;
} Collision;

/* A ball about to collide, with its velocity as yet unchanged. */
static inline Participant participant_of(uint32_t index, const Ball *ball)
{
    return (Participant){index,          ball->mass,     ball->radius,
                         ball->position, ball->velocity, ball->velocity};
}

static inline Vec2 vec2_without_noise(Vec2 v, double noise)
{
    return vec2(fabs(v.x) <= noise ? 0 : v.x, fabs(v.y) <= noise ? 0 : v.y);
}

/* The sum, except that a part which has cancelled down to rounding is 0: a ball that should stop
 * dead must not creep on into its neighbour or a wall. */
static inline Vec2 velocity_changed(Vec2 velocity, Vec2 change)
{
    return vec2_without_noise(vec2_add(velocity, change),
                              SPEED_NOISE * (fabs(change.x) + fabs(change.y)));
}

Collision *collision_copy(const Collision *collision);
void collision_free(Collision *collision);

/* The bytes of its contacts, balls and riders. */
size_t collision_size_of_lists(const Collision *collision);

/* Makes the velocities those seen from a frame that moves at that velocity. */
void collision_boost(Collision *collision, Vec2 frame_velocity);

/* Whether it stands for endless bounces, and so has no rebound whatever the scene's restitution. */
static inline bool collision_is_limit(const Collision *collision)
{
    return collision->settling && collision->contacts->restitution == 0;
}

/* False when only walls are hit. */
bool collision_joins_balls(const Collision *collision);

/* Whether any contact is with a wall, which then takes momentum. */
bool collision_has_wall(const Collision *collision);

/* The participant that is that ball, or carries it. NULL when the ball takes no part. */
const Participant *collision_find(const Collision *collision, uint32_t ball);

/* NULL unless that ball is a rider. */
const Rider *collision_find_rider(const Collision *collision, uint32_t ball);

/* How many balls the participant with that `ball` stands for: 1, or more for a body. */
uint32_t collision_count_members(const Collision *collision, uint32_t ball);

/* Where the contact's two balls, or its ball and wall, touch. */
Vec2 collision_contact_point(const Collision *collision, const Contact *contact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collision, collision_free)
