/* A ball as a user refers to it: by its name, or by its number. */
#pragma once

#include "scene/scene.h"

/* A ball's own name comes before another's number, and case and outer spaces do not matter. */
bool scene_find_ball(const Scene *scene, const char *text, uint32_t *index, GError **error);

/* A text that finds this ball: its name if that is its alone, and else its number. */
char *scene_dup_ball_reference(const Scene *scene, uint32_t index);
