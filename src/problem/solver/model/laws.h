/* The laws that the solver knows. Each is written once, as an equation, and the algebra finds
 * whichever of its quantities are unknown. */
#pragma once

#include "problem/problem.h"

/* What a law is about. */
typedef enum {
    TOPIC_RELATION,
    TOPIC_SAME_BODY,
    TOPIC_RESOLVE,
    TOPIC_COMPONENTS,
    TOPIC_SPEED,
    TOPIC_CHANGE,
    TOPIC_BODY_MOMENTUM,
    TOPIC_TOTAL,
    TOPIC_BODY_ENERGY,
    TOPIC_ACROSS,
    TOPIC_MOMENTUM,
    TOPIC_STICK,
    TOPIC_TRACK,
    TOPIC_EXPLODE,
    TOPIC_RESTITUTION,
    TOPIC_ELASTIC,
    TOPIC_REBOUND,
    TOPIC_ALONG_PUSH,
    TOPIC_ENERGY_KEPT,
    TOPIC_NORMAL,
    TOPIC_IMPULSE,
    TOPIC_BODY_IMPULSE,
    TOPIC_FORCE,
    TOPIC_ENERGY_LOST,
    TOPIC_ENERGY_RELEASED,
    TOPIC_SHARE,
    TOPIC_PARTING,
    TOPIC_WORK,
    TOPIC_MEAN_SPEED,
    TOPIC_ANGLE,
    TOPIC_WALL_ANGLE,
    TOPIC_STRAIGHT,
    TOPIC_FRICTION,
    TOPIC_COAST,
    TOPIC_FLIGHT,
    TOPIC_TOP,
    TOPIC_RETURN,
    TOPIC_LEVEL,
    TOPIC_SWING,
    TOPIC_STRING,
    TOPIC_SPRING,
    TOPIC_AT_REST,
    TOPIC_COUNT,
} TopicId;

typedef struct {
    const char *name;
    const char *label, *title, *reason; /* untranslated; the label's context is "step" */
    unsigned ideas;                     /* of Idea: what a class must have met to be shown it */
    bool is_minor;                      /* it is a section of another step, if there is one */
} Topic;

const Topic *topic_get(TopicId id);

/* What is true of a stage: a bit for each kind of fact that is filled in, and these. */
typedef guint64 Traits;

#define HAS(kind) ((Traits)1 << QUANTITY_##kind)
#define TRAIT(bit) ((Traits)1 << (QUANTITY_KIND_COUNT + (bit)))
#define IS_ON_LINE TRAIT(0)
#define IS_IN_PLANE TRAIT(1)
#define HAS_AXIS TRAIT(2) /* the push has a known direction: the line, or a normal */
#define LACKS_AXIS TRAIT(3)
#define IS_SQUARE_ON TRAIT(4) /* a wall in a plane is met along the velocity */
#define IS_PAIR TRAIT(5)
#define IS_ELASTIC TRAIT(6)
#define IS_DIRECTED TRAIT(7) /* the impulse or the force was given as a vector */
#define IS_ON_TRACK TRAIT(8)
#define HAS_SHARE TRAIT(9)        /* the energy lost is in per cent */
#define IS_SMOOTH TRAIT(10)       /* the friction, or the height, is zero */
#define KNOWS_TIME TRAIT(11)      /* as a number */
#define HAS_SIDE TRAIT(12)        /* a bounce shows on which side of the body there is room */
#define IS_ANGLED TRAIT(13)       /* its velocity before was set by the angle to the wall */
#define KEEPS_DIRECTION TRAIT(14) /* its velocity after has only a speed of its own */
#define IS_CROWD TRAIT(15)        /* more than two bodies */
#define IS_AT_REST TRAIT(16)      /* when the stage begins */
#define RETURNS TRAIT(17)         /* to the level that its last stage began at */

typedef enum {
    USE_LAW,
    USE_SPARE,  /* it follows from the others, and is used only where it gives a value at once */
    USE_MUST,   /* a condition, without which there is no such story */
    USE_SHOULD, /* one that a root should meet, if any root does */
    USE_RATHER, /* one that settles what the facts leave to be assumed */
} Use;

/* A law is written as formula.h describes, with =, > or ≥ between its sides, and these names:
 *
 *   m1  v1n  v1t  v1x  v1y   the first body's mass and the parts of its velocity. On a line every
 *                            part is the signed velocity, and with no normal n and t are x and y.
 *   m1p                      the mass that is pushed, where bodies join or part
 *   V1  U1  S1               its speed, that along its own motion, and the square of its speed
 *   Δ1n  Δ1t  D1             its change of velocity, and the size of that
 *   '                        after the stage
 *   #   Σ{…}   Σ'{…}         each body in turn; the sum over the bodies before, and after
 *   _                        n, and in a plane also t
 *   σ  τ  ω  ρ               signs, which are never shown. σ is 1 where n points from the first
 *                            body to the second, or into the wall; ρ is the side that has room.
 *   H                        the height in the body's last stage
 *   e θ J F t d L R f w γ α β μ h l ψ k g   the stage's facts, with L and R the energy lost and
 *                            released; Jn and Fn are parts; p1n, E1, I1n, δ1 and Pn are a body's
 *                            momentum, energy, impulse and deflection, and the total momentum */
typedef struct {
    TopicId topic;
    Use use;
    const char *source;
    Traits only, never;
    /* With none of these it only defines its left side, if that is one name. */
    Traits needs;
    const char *fault; /* of a condition: an untranslated sentence that says how it fails */
} Rule;

/* The rules of a kind of stage, in groups that end in NULL. A group ends with no source. */
const Rule *const *stage_get_rules(StageKind kind);

/* Why the bodies do not collide, as a rule's `fault`. */
bool fault_is_not_closing(const char *fault);
