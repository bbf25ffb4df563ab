/* What the kinds of engine share, and what a timeline needs of them beyond engine.h. */
#pragma once

#include "physics/engine/bodies.h"
#include "physics/engine/engine.h"
#include "physics/flight.h"

/* How far a run has got. No field ever goes down. */
typedef struct {
    double time; /* of the latest change: the state cannot show anything earlier */
    uint64_t rounds, ball_rounds;
    uint64_t ball_contacts, wall_contacts;
    uint64_t work; /* roughly, in ordinary collisions */
} Tally;

/* All that a run carries forward, apart from its flights and bonds. */
typedef struct {
    Tally tally;
    union {
        struct {
            Instant now;
            uint32_t leader;     /* the first ball of the latest round's group */
            double loss;         /* Σ (1 − e) over that group's contacts at this instant */
            uint64_t limits;     /* how many collapses have been taken to their limit */
            uint32_t explosions; /* how many have gone off */
        } exact;
        struct {
            uint64_t frame;
            uint32_t ball, test; /* the next to be made in this frame */
        } stepped;
    };
} EngineState;

typedef struct {
    size_t size;
    /* Builds and frees whatever it derives from the progress and the flights. */
    void (*start)(Engine *engine);
    void (*stop)(Engine *engine);
    bool (*approach)(Engine *engine, double until);
    /* Sets the collision. False for a jam. */
    bool (*collide)(Engine *engine);
    Ball (*get_ball)(const Engine *engine, uint32_t index);
    Fault (*get_fault)(const Engine *engine, uint32_t index);
} EngineClass;

struct Engine {
    const EngineClass *class;
    World world;
    EngineOptions options;
    EngineState progress;
    Flight *flights;
    Bodies bodies;
    double time;
    const Collision *collision;
};

extern const EngineClass event_driven_class, frame_stepped_class;

/* The two halves of an advance. The first goes up to the next round, or else to `until` and returns
 * false; it can be repeated. The second plays that round, or returns false for a jam. */
bool engine_approach(Engine *engine, double until);
bool engine_collide(Engine *engine);

/* The latest time at which there can be a round, of those that count as no later than this one: the
 * time itself, or the start of its frame. */
double engine_round_time(const Engine *engine, double time);

/* All of an engine that changes. It is one block, to be freed with g_free(). */
typedef struct {
    EngineState progress;
    Bond *bonds;
    uint32_t bond_count;
    Flight flights[];
} Checkpoint;

/* The most bytes that one can take, at any time in the run. */
size_t engine_get_checkpoint_size(const Engine *engine);
Checkpoint *engine_dup_checkpoint(const Engine *engine);

/* Goes to a checkpoint from an engine of the same world. */
void engine_restore(Engine *engine, const Checkpoint *checkpoint);
