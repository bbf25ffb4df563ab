/* The laws that the solver knows. Each is written once, as an equation, and is rearranged for
 * whichever of its quantities is unknown. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* What a step is about, in the order in which a teacher would take them up. */
typedef enum {
    TOPIC_FALL,
    TOPIC_RISE,
    TOPIC_DEFLECTION,

    TOPIC_CHANGE,
    TOPIC_NORMAL,
    TOPIC_SPLIT,
    TOPIC_TANGENT,
    TOPIC_DIRECTION,
    TOPIC_MOMENTUM,
    TOPIC_STICK,
    TOPIC_EXPLODE,
    TOPIC_TRIANGLE,
    TOPIC_CLOSING,
    TOPIC_PARTING,
    TOPIC_RESTITUTION,
    TOPIC_ELASTIC,
    TOPIC_ALONG_PUSH,
    TOPIC_CIRCLE,
    TOPIC_ENERGY_KEPT,
    TOPIC_IMPULSE,
    TOPIC_ENERGY,
    TOPIC_SHARE,
    TOPIC_RELATIVE_ENERGY,
    TOPIC_WORK,
    TOPIC_MEAN_SPEED,
    TOPIC_FORCE,
    TOPIC_RECOMBINE,
    TOPIC_COMPONENTS,
    TOPIC_SPEED,
    TOPIC_COUNT,
} TopicId;

typedef struct {
    const char *name;
    const char *label, *title, *reason; /* untranslated; the label's context is "step" */
    bool minor;                         /* it is a section of the step before, if there is one */
} Topic;

extern const Topic old_TOPICS[TOPIC_COUNT];

/* Beyond this ratio of masses, the usual working would lose its digits in differences. */
#define MUCH_HEAVIER 1000

/* What is true of a problem, or of the ball or velocity that a rule is being written for. */
typedef enum {
    IF_LINE = 1 << 0,
    IF_PLANE = 1 << 1,
    IF_BOUNCE = 1 << 2,
    IF_STICK = 1 << 3,
    IF_EXPLODE = 1 << 4,
    IF_ALONE = 1 << 5, /* one body, with or without a wall */
    IF_PAIR = 1 << 6,
    IF_CROWD = 1 << 7,
    IF_AXIS = 1 << 8, /* the push has one direction: the line, or a normal */
    IF_NORMAL_GIVEN = 1 << 9,
    IF_ELASTIC = 1 << 10,
    IF_GAIN = 1 << 11, /* the change of energy is written as energy released */
    IF_FALL = 1 << 12,
    IF_RISE = 1 << 13,
    IF_DISTANCE = 1 << 14,
    IF_FIRST_STILL = 1 << 15,
    IF_SECOND_STILL = 1 << 16,
    IF_SHARE_GIVEN = 1 << 17,
    IF_LOPSIDED = 1 << 18,    /* one mass is MUCH_HEAVIER than the other */
    IF_TURN_GIVEN = 1 << 19,  /* of the ball */
    IF_BY_ANGLE = 1 << 20,    /* of the velocity: its direction is known before its components */
    IF_SPEED_GIVEN = 1 << 21, /* of the velocity */
    IF_SECOND_RISES = 1 << 22,
    IF_PUSH_GIVEN = 1 << 23, /* an impulse or a force, with its direction */
    IF_PARTING_GIVEN = 1 << 24,
} Condition;

typedef enum {
    USE_LAST = 1 << 0,       /* only when the usual laws have given out, or lose digits */
    USE_FORWARDS = 1 << 1,   /* only to find its left side */
    USE_SUBSTITUTE = 1 << 2, /* of two equations, this is the one to put into the other */
    USE_AS_WRITTEN = 1 << 3, /* its components and speeds are not put in each other's place */
} Use;

/* What the two sides' difference is a share of, where there are more facts than are needed. */
typedef enum {
    CHECK_NOT,
    CHECK_SIDES,
    CHECK_MOMENTUM,
    CHECK_SPEED,
    CHECK_CLOSING,
    CHECK_ENERGY,
    CHECK_ANGLE,
} Check;

/* A law is written as formula.h describes, with the names of name.h and these signs:
 *
 *   #        each ball in turn            Σ{…}     the sum over the balls
 *   ^        before, then after           [a - b]  reversed if ball 1 is on the right
 *   _        x, then y; nothing on a line     *    n; nothing on a line
 *   π, τ     180° and 360°                a or b   the right side has several forms
 *
 * % is the other ball. Bodies that move as one share a velocity, and a wall's velocity is 0. A law
 * with no ^ goes by the conditions of the velocity after. */
typedef struct {
    TopicId topic;
    const char *law;
    unsigned only, never; /* of Condition */
    Check check;
    unsigned use;
} Rule;

/* Where two rules would find the same quantity, the earlier one does. */
extern const Rule old_RULES[];
extern const size_t RULE_COUNT;
