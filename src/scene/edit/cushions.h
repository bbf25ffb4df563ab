/* Adding, changing and removing cushions. Each edit returns a new valid scene, or NULL and the
 * reason. */
#pragma once

#include "formula/typed/number.h"
#include "scene/scene.h"

#define NO_CUSHION UINT32_MAX
#define CUSHION_ANGLE_STEP 5.0

/* To a draft's table. */
void table_add_cushion(Table *table, Cushion cushion);

/* With its middle at `point`, and at right angles to the unit vector `normal`. */
Cushion cushion_across(Vec2 point, Vec2 normal, double length, double restitution);

/* In place of the one at `index`, or after the last if that is their number. */
Scene *scene_new_with_cushion(const Scene *scene, uint32_t index, Cushion cushion, GError **error);

/* Adds one where there is room, with the walls' restitution. */
Scene *scene_new_with_another_cushion(const Scene *scene, GError **error);
Scene *scene_new_without_cushion(const Scene *scene, uint32_t index);

/* What can be typed. The length and the angle move the second end. */
typedef enum {
    CUSHION_FROM_X,
    CUSHION_FROM_Y,
    CUSHION_TO_X,
    CUSHION_TO_Y,
    CUSHION_LENGTH,
    CUSHION_ANGLE,
    CUSHION_RESTITUTION,
    CUSHION_SETTING_COUNT,
} CushionSetting;

Measure cushion_setting_get_measure(CushionSetting setting);
double cushion_get(Cushion cushion, CushionSetting setting);
Cushion cushion_with(Cushion cushion, CushionSetting setting, double value);
Cushion cushion_moved(Cushion cushion, Vec2 from);

/* Where a dragged point goes: to the end of a cushion other than `index` if that is near, or else
 * to multiples of `step`. A step of 0 leaves it. */
Vec2 cushion_snap_point(const Scene *scene, uint32_t index, Vec2 aim, double step);

/* The same for one end, but at a round angle and distance from the other. */
Vec2 cushion_snap_end(const Scene *scene, uint32_t index, Vec2 other, Vec2 aim, double step);
