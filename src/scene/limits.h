/* The range of every value that Carom accepts, from a file, a field or an option. */
#pragma once

#include "base/error.h"
#include "physics/world.h"

#define MIN_MASS 1e-30
#define MAX_MASS 1e30
#define MIN_LENGTH 1e-6
#define MAX_LENGTH 1e6
#define MIN_RADIUS_SHARE 1e-6 /* of the table's longer side */
#define MAX_SPEED 3e8

enum {
    MAX_BALLS = 100000,
    MAX_EXPLOSIONS = 1000,
    MAX_CUSHIONS = 1000,
    MAX_FILE_SIZE = 32 << 20,
    MAX_NAME_LENGTH = 1000, /* characters, of a name or title */
    MAX_TEXT_LENGTH = 100000,
};

typedef enum {
    LIMIT_MASS,
    LIMIT_RADIUS,
    LIMIT_TABLE_SIDE,
    LIMIT_COORDINATE,
    LIMIT_SPEED,
    LIMIT_COMPONENT, /* of a velocity */
    LIMIT_ANGLE,
    LIMIT_RESTITUTION,
    LIMIT_BALL_COUNT,
    LIMIT_FILE_SIZE,
    LIMIT_DIGITS,
    LIMIT_CLOCK_SPEED,
    LIMIT_FPS,
    LIMIT_TIME,
    LIMIT_LEAD_IN_COUNT,
    LIMIT_LAST_COLLISION, /* of a lesson */
    LIMIT_CONTACT_TIME,
    LIMIT_ENERGY, /* of an explosion */
    LIMIT_EXPLOSION_COUNT,
    LIMIT_CUSHION_COUNT,
    LIMIT_CUSHION_LENGTH,
} Limit;

/* The error says what the range is. */
bool limit_check(Limit limit, double value, GError **error);
bool limit_check_velocity(Vec2 velocity, GError **error);
