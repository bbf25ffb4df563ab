/* Undo, as a list of scenes. The oldest are forgotten when the list outgrows its memory. */
#pragma once

#include "scene/scene.h"

#define HISTORY_BUDGET ((size_t)96 << 20)

typedef struct History History;

History *history_new(Scene *first);
void history_free(History *history);

Scene *history_get_scene(const History *history);

/* Forgets what could be redone. With `amend`, the scene takes the place of the current one. */
void history_push(History *history, Scene *scene, bool amend);

/* −1 undoes and +1 redoes. */
bool history_can_step(const History *history, int step);
void history_step(History *history, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)
