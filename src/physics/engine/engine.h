/* Runs a world forwards, one round at a time, and remembers nothing. */
#pragma once

#include "physics/collision.h"

#define DEFAULT_FPS 30

typedef enum { ENGINE_EXACT, ENGINE_OVERLAP, ENGINE_LOOK_AHEAD } EngineKind;

typedef struct {
    EngineKind kind;
    double fps; /* of the frame-stepped engines */
} EngineOptions;

typedef enum {
    ENGINE_COLLIDED, /* stopped just after a round */
    ENGINE_REACHED,  /* stopped at the time asked for */
    ENGINE_JAMMED,   /* cannot go on */
    ENGINE_GAVE_UP,  /* a search found nothing */
} EngineStatus;

/* What a frame-stepped engine has done wrong to a ball. */
typedef enum { FAULT_NONE, FAULT_STUCK, FAULT_ESCAPED } Fault;

typedef struct Engine Engine;

/* Copies what it needs of a valid world. A frame-stepped engine takes none that needs the exact
 * one. */
Engine *engine_new(const World *world, EngineOptions options);
void engine_free(Engine *engine);

/* Goes to the next round no later than `until`. With INFINITY and no round to come, the status is
 * ENGINE_REACHED and the time stays finite. A frame-stepped engine leaves a frame that starts at
 * `until` for later, so one second is 30 whole frames. */
EngineStatus engine_advance(Engine *engine, double until);

/* Goes to the next round in which balls meet. Gives up when none can, or after a million wall
 * hits with none. */
EngineStatus engine_find_ball_collision(Engine *engine);

/* The latest round or, after a jam, the contacts that are jammed. Valid until the next advance. */
const Collision *engine_get_collision(const Engine *engine);

double engine_get_time(const Engine *engine);
Ball engine_get_ball(const Engine *engine, uint32_t index);

/* Between the balls that are stuck together. Valid until the next advance. */
const Bond *engine_get_bonds(const Engine *engine, uint32_t *count);

/* Always FAULT_NONE under the exact engine. */
Fault engine_get_fault(const Engine *engine, uint32_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)
