/* Undo, as a list of scenes. The oldest are forgotten when the list outgrows its memory. */
#pragma once

#include "scene/scene.h"

#define UNDO_BUDGET ((size_t)96 << 20)

typedef struct Undo Undo;

Undo *undo_new(Scene *first);
void undo_free(Undo *undo);

Scene *undo_get_scene(const Undo *undo);

/* Forgets what could be redone. With `amend`, the scene takes the place of the current one. */
void undo_push(Undo *undo, Scene *scene, bool amend);

/* −1 undoes and +1 redoes. */
bool undo_can_step(const Undo *undo, int step);
void undo_step(Undo *undo, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Undo, undo_free)
