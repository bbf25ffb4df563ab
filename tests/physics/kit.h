/* What the tests and benchmarks of the physics share. */
#pragma once

#include "physics/gas.h"
#include "physics/timeline/timeline.h"

#define EXACT ((EngineOptions){ENGINE_EXACT, 0})

#define assert_vec2(v, want_x, want_y, room)                                                       \
    g_assert_cmpfloat(vec2_distance(v, vec2(want_x, want_y)), <=, room)

/* A 10 × 10 table with walls and no balls, all elastic. */
World empty_world(void);
void add_ball(World *world, double mass, double radius, Vec2 position, Vec2 velocity);

/* Unit balls at rest that touch, in a square lattice or else a hexagonal one. */
void add_lattice(World *world, uint32_t columns, uint32_t rows, Vec2 first, bool hexagonal);

void add_cushion(World *world, Vec2 from, Vec2 to, double restitution);

/* Cushions round a regular polygon, whose first corner is at that angle from its centre. */
void add_polygon(World *world, Vec2 centre, double radius, uint32_t sides, double degrees,
                 double restitution);

/* Elastic cushions of that length, anywhere on the table. The balls in their way are removed. */
void scatter_cushions(World *world, uint32_t count, double length, uint32_t seed);

/* A light ball between the left wall and a heavy one: it counts π. */
World pi_world(double mass_ratio);

/* A gas with masses from 0.1 to 10 and radii from 0.2 to 0.5. */
World mixed_gas(uint32_t ball_count, uint32_t seed);

/* Touching lattices, channels, crowds and odd sizes, at awkward restitutions, with masses spread
 * over up to that many powers of ten. */
World hostile_world(uint32_t seed, double mass_decades);

/* The same, where all balls or some pairs stick, and some that touch explode. */
World hostile_world_with_bodies(uint32_t seed, double mass_decades);

/* Either of those, with cushions that touch balls, join, cross and end anywhere. */
World hostile_world_with_cushions(uint32_t seed, double mass_decades);

/* By how much of its radius a ball crosses a cushion; negative if it is clear. */
double cushion_overlap(const Cushion *cushion, const Ball *ball);

/* What a run did wrong at worst. The energy of explosions counts as there from the start. */
typedef struct {
    EngineStatus status;
    uint64_t rounds, contacts;
    double energy_gain;  /* above the least so far, as a share of the start; NaN for any NaN */
    double energy_drift; /* either way from the start, as a share of it */
    double overlap;      /* as a share of r₁ + r₂, or of r at a wall */
} Audit;

/* Runs the exact engine to a time or a number of rounds. Checks every ball against every other
 * after each `stride` rounds, and at the end. */
Audit audit_run(const World *world, double until, uint64_t rounds, uint64_t stride);

/* Whether a pair overlaps for a whole second in a minute of the classic scene. */
bool classic_sticks(EngineKind kind, uint32_t seed, double speed_factor);
