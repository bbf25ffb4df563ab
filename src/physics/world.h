/* What an engine starts from. SI units, y up, the origin at the table's lower left corner. */
#pragma once

#include "base/vec2.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Two things touch when the gap between them is within this share of r₁ + r₂ (of r, at a wall). */
#define TOUCH_TOLERANCE 1e-9

typedef struct {
    double mass, radius;
    Vec2 position, velocity;
} Ball;

/* A straight wall of no thickness, with round ends, that is met from either side. */
typedef struct {
    Vec2 from, to;
    double restitution;
} Cushion;

typedef struct {
    double width, height;
    bool walls;
    uint32_t cushion_count;
    Cushion *cushions; /* the world's to free */
} Table;

typedef enum {
    WALL_NONE,
    WALL_LEFT,
    WALL_RIGHT,
    WALL_BOTTOM,
    WALL_TOP,
    WALL_SLANTED, /* only in a textbook problem */
    WALL_CUSHION, /* the first: cushion i is WALL_CUSHION + i */
} Wall;

/* What an impact does, besides keeping momentum. */
typedef enum {
    LAW_BOUNCE,  /* with a restitution */
    LAW_STICK,   /* the two go on as one body */
    LAW_EXPLODE, /* the two part, and energy is released */
} Law;

typedef struct {
    uint32_t a, b;      /* indices, a < b */
    double restitution; /* 0 if they stick */
    bool stick;
} PairRestitution;

/* Two touching balls that are stuck together. The balls joined by bonds are a body, which is rigid
 * and does not turn. Bonds never form a ring. */
typedef struct {
    uint32_t a, b; /* indices, a < b */
} Bond;

/* Two balls that are stuck together from the start, until this parts them. */
typedef struct {
    uint32_t a, b; /* indices, a < b */
    double time, energy;
} Explosion;

typedef struct {
    Table table;
    double restitution, wall_restitution;
    Ball *balls;
    uint32_t ball_count;
    PairRestitution *pairs; /* sorted by a, then b */
    uint32_t pair_count;
    bool stick;  /* every pair that is not listed sticks, whatever `restitution` is */
    Bond *bonds; /* stuck from the start, for good */
    uint32_t bond_count;
    Explosion *explosions; /* those of one time go off in this order */
    uint32_t explosion_count;
} World;

World world_copy(const World *world);
void world_clear(World *world);

/* The pair's own restitution if it has one, or else the world's. It is 0 if they stick. */
double world_restitution(const World *world, uint32_t a, uint32_t b);

/* A cushion's own, or else that of the table's walls. */
double world_wall_restitution(const World *world, Wall wall);

/* LAW_BOUNCE or LAW_STICK. */
Law world_law(const World *world, uint32_t a, uint32_t b);

/* Whether any balls stick, are stuck or explode. */
bool world_has_bodies(const World *world);

/* A frame-stepped engine knows nothing of bodies or cushions. */
bool world_needs_exact_engine(const World *world);

/* All that hold at the start: the world's bonds, and then one for each explosion. */
Bond *world_dup_bonds(const World *world, uint32_t *count);

/* Whether no collision can lose energy. */
bool world_is_elastic(const World *world);

/* How fast the explosion would part its two balls, were they alone. */
double world_parting_speed(const World *world, const Explosion *explosion);

/* Of the fastest ball, at the start or as an explosion may throw it. */
double world_top_speed(const World *world);

/* The total mass, with the position and velocity of the centre of mass. Its radius is 0. */
Ball balls_as_one(const Ball *balls, uint32_t count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, world_clear)
