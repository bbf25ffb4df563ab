/* Edits of balls that start stuck together. Each returns a new valid scene, or NULL and the
 * reason. */
#pragma once

#include "scene/scene.h"

/* Replaces one ball. The rest of its body moves with it, and takes its velocity. */
Scene *scene_new_with_changed_ball(const Scene *scene, uint32_t index, Ball ball, GError **error);

/* Adds an explosion, the last in the list, with a time and an energy that suit the table. The
 * second ball comes to touch the first, and takes its velocity. */
Scene *scene_new_with_explosion(const Scene *scene, uint32_t first, uint32_t second,
                                GError **error);

/* Swings an explosion's ball b round its ball a, until it lies at that angle from it. */
Scene *scene_new_with_explosion_turned(const Scene *scene, uint32_t explosion, double degrees,
                                       GError **error);

/* Without the bond or the explosion of these two, which stay where they are. */
Scene *scene_new_unjoined(const Scene *scene, uint32_t a, uint32_t b, GError **error);
