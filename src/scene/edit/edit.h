/* Edits that are more than setting one value of a copy. Each returns a new valid scene, or NULL
 * and the reason. */
#pragma once

#include "scene/scene.h"

/* Adds a ball at rest, the size of the last, as near to `place` as there is room. */
Scene *scene_new_with_ball(const Scene *scene, Vec2 place, GError **error);
Scene *scene_new_without_ball(const Scene *scene, uint32_t index, GError **error);

/* From a draft with valid values: moves the balls that overlap or cross a wall, and no others
 * unless they are then in the way. */
Scene *scene_new_apart(const Scene *draft, GError **error);

/* Puts every ball on one horizontal line, in their order along x, and turns its velocity along
 * the line. Balls in a column keep their order along y, and up becomes right. */
Scene *scene_new_one_dimensional(const Scene *scene, GError **error);

/* Two balls, or a ball and a wall, on their way to a collision that has only their masses,
 * velocities and normal, and its law. The wall is the table's own, unless it is slanted or a
 * cushion. */
Scene *scene_new_from_collision(const Collision *collision, GError **error);

/* Whether the two have the same table, balls and laws, whatever their names and texts. */
bool scene_has_same_world(const Scene *scene, const Scene *other);
