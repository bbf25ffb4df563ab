/* Every number of a scene that can be typed. */
#pragma once

#include "formula/typed/number.h"
#include "scene/scene.h"

typedef enum {
    SETTING_MASS,
    SETTING_RADIUS,
    SETTING_X,
    SETTING_Y,
    SETTING_VELOCITY_X,
    SETTING_VELOCITY_Y,
    SETTING_SPEED,
    SETTING_ANGLE,
    SETTING_WIDTH, /* from here on, the ball's index means nothing */
    SETTING_HEIGHT,
    SETTING_RESTITUTION,
    SETTING_WALL_RESTITUTION,
    SETTING_LONE_RESTITUTION, /* of every cushion or, if there are none, of the walls */
    SETTING_EXPLOSION_TIME,   /* from here on, the index is that of an explosion */
    SETTING_EXPLOSION_ENERGY,
    SETTING_EXPLOSION_ANGLE,
} Setting;

Measure setting_get_measure(Setting setting);
double setting_get(const Scene *scene, Setting setting, uint32_t index);

/* A ball at rest has the angle 0. In one dimension, the line keeps to the middle of a table whose
 * height is set. Balls that are given a restitution no longer stick. */
Scene *scene_new_with_setting(const Scene *scene, Setting setting, uint32_t index, double value,
                              GError **error);
