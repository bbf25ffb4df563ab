/* The one validator, for every edit and every file. Its time is linear in the balls, for each
 * cushion. */
#pragma once

#include "scene/limits.h"
#include "scene/scene.h"

bool scene_validate(const Scene *scene, GError **error);

/* The same, worded for what has not happened: "Ball 1 would cross the left wall". */
bool scene_validate_edit(const Scene *draft, GError **error);

/* All but whether balls overlap or cross a wall. */
bool scene_validate_values(const Scene *scene, GError **error);

/* The wall or cushion that a ball crosses, with how far in `depth` unless that is NULL; or
 * WALL_NONE. */
Wall table_find_crossed_wall(const Table *table, const Ball *ball, double *depth);

/* Puts the place in front of an error that is set, and returns false. */
bool cushion_blame(GError **error, uint32_t index);

double table_get_least_radius(const Table *table);

/* Whether a number that a person gave, counting from 1, is that of a ball. */
bool ball_number_check(double number, const World *world, GError **error);

/* `most` is in characters, and the error names `key`. The text may be NULL. */
bool text_check_length(const char *text, const char *key, long most, GError **error);
