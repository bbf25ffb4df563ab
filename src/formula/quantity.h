/* What a number stands for. One identity has one colour, and lights up as one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    QUANTITY_NONE,
    QUANTITY_MASS,
    QUANTITY_RADIUS,
    QUANTITY_POSITION,
    QUANTITY_DISTANCE, /* of the centres */
    QUANTITY_RESTITUTION,
    QUANTITY_NORMAL, /* n, or its angle */
    QUANTITY_TANGENT,
    QUANTITY_SLOPE,
    QUANTITY_DELTA_X,
    QUANTITY_DELTA_Y,
    QUANTITY_VELOCITY,
    QUANTITY_NORMAL_PART,  /* vn, or v∥ in the slope method */
    QUANTITY_TANGENT_PART, /* vt, or v⊥ */
    QUANTITY_VELOCITY_CHANGE,
    QUANTITY_MOMENTUM,
    QUANTITY_IMPULSE,
    QUANTITY_ENERGY,
    QUANTITY_ENERGY_LOST,

    /* The rest are met only in problems. */
    QUANTITY_ENERGY_RELEASED,
    QUANTITY_FORCE,
    QUANTITY_TIME,
    QUANTITY_CRUSH,
    QUANTITY_PARTING_SPEED,
    QUANTITY_DEFLECTION,
    QUANTITY_ANGLE_BETWEEN,
    QUANTITY_ANGLE_BEFORE,
    QUANTITY_ANGLE_AFTER,
    QUANTITY_TRAVEL,
    QUANTITY_FRICTION,
    QUANTITY_HEIGHT,
    QUANTITY_STRING_LENGTH,
    QUANTITY_SWING_ANGLE,
    QUANTITY_STIFFNESS,
    QUANTITY_GRAVITY,
    QUANTITY_KIND_COUNT,
} QuantityKind;

/* A vector and its components share an identity. */
typedef struct {
    QuantityKind kind;
    uint32_t ball;  /* its number, from 1; 0 for a total, or for what belongs to no ball */
    uint32_t stage; /* 0 at the start, and k in or after the kth stage. A collision is one stage. */
} QuantityId;

#define NO_QUANTITY ((QuantityId){.kind = QUANTITY_NONE})

static inline QuantityId quantity_id(QuantityKind kind, uint32_t ball, uint32_t stage)
{
    return (QuantityId){.kind = kind, .ball = ball, .stage = stage};
}

static inline bool quantity_id_equal(QuantityId a, QuantityId b)
{
    return a.kind == b.kind && a.ball == b.ball && a.stage == b.stage;
}
