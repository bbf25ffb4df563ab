/* Finds push-only impulses that just stop every approach in a network of contacts. */
#pragma once

#include "physics/world.h"

typedef struct {
    double inverse_mass; /* 0 for the node that stands for the walls */
    Vec2 change;         /* of its velocity: a result */
} Node;

typedef struct {
    uint32_t a, b;   /* nodes */
    Vec2 normal;     /* from a towards b */
    double approach; /* the speed to be stopped; negative if parting */
    double speed;    /* of the faster end, which limits how well the approach is known */
    double impulse;  /* a result */
} Link;

typedef struct {
    Node *nodes;
    uint32_t node_count;
    Link *links;
    uint32_t link_count;
} Network;

typedef enum {
    NETWORK_SOLVED,
    NETWORK_OVERLOADED, /* Σ impulse × approach passed the limit */
    NETWORK_UNFINISHED, /* out of steps; the impulses are still push-only, and go part of the way */
} NetworkStatus;

NetworkStatus network_solve(const Network *network, double limit);
