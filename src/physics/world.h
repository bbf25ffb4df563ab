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

typedef struct {
    double width, height;
    bool walls;
} Table;

typedef struct {
    uint32_t a, b; /* indices, a < b */
    double restitution;
} PairRestitution;

typedef struct {
    Table table;
    double restitution, wall_restitution;
    Ball *balls;
    uint32_t ball_count;
    PairRestitution *pairs; /* sorted by a, then b */
    uint32_t pair_count;
} World;

World world_copy(const World *world);
void world_clear(World *world);

/* The pair's own restitution if it has one, or else the world's. */
double world_restitution(const World *world, uint32_t a, uint32_t b);

/* Whether no collision can lose energy. */
bool world_is_elastic(const World *world);

/* Of the fastest ball. */
double world_top_speed(const World *world);

/* The total mass, with the position and velocity of the centre of mass. Its radius is 0. */
Ball balls_as_one(const Ball *balls, uint32_t count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, world_clear)
