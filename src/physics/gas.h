/* Seeded scenes of many balls. A seed gives the same scene, bit for bit, on every platform. */
#pragma once

#include "physics/world.h"

/* The balls start near the sites of a square lattice, which is full at π/4. */
#define GAS_MAX_FRACTION 0.75

/* Elastic balls of mass 1 and radius 0.5, at speed 1 in random directions, that cover `fraction` of
 * a walled table (above 0, and at most GAS_MAX_FRACTION). The table is as near to square as that
 * allows. Clear the result with world_clear. */
World gas_world(uint32_t ball_count, double fraction, uint32_t seed);

/* The scene of game tutorials: eight equal balls of radius 0.3 down the diagonal of a 6 × 5 table,
 * with each velocity component uniform in ±1.5 m/s. */
World classic_world(uint32_t seed);
