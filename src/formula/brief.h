/* How a scene is put to a class: what it has met, what it is told, and what it must find. All zero
 * is the usual way, in which the class knows everything and finds the velocities after. */
#pragma once

/* Besides the masses and the velocities before. With either, the class is not told the restitution
 * or an explosion's energy. */
typedef enum {
    TOLD_FIRST_AFTER = 1 << 0, /* the velocity after of a collision's first body */
    TOLD_SECOND_AFTER = 1 << 1,
} Told;

/* Besides the velocities after that are not given. */
typedef enum {
    SOUGHT_MOMENTUM = 1 << 0,
    SOUGHT_IMPULSE = 1 << 1,
    SOUGHT_FORCE = 1 << 2,
    SOUGHT_ENERGY = 1 << 3, /* that is lost or released */
} Sought;

typedef struct {
    unsigned unmet; /* of Idea */
    unsigned given; /* of Told */
    unsigned sought;
} Brief;
