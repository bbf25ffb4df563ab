/* Many balls at once. */
#pragma once

#include "scene/scene.h"

typedef enum {
    ARRANGE_ROW,  /* touching, and one more that runs into their end */
    ARRANGE_RACK, /* a triangle, and one more that breaks it */
    ARRANGE_GAS,  /* scattered, at one speed in all directions */
} Arrangement;

/* The scene with its balls replaced by `count` equal ones, sized to suit its table. */
Scene *scene_new_arranged(const Scene *scene, Arrangement arrangement, uint32_t count,
                          uint32_t seed, GError **error);

/* Balls of radius 0.5 at speed 1, which cover `fraction` of their table. */
Scene *scene_new_gas(uint32_t count, double fraction, uint32_t seed, GError **error);
