/* Undo, as a list of versions. The oldest are forgotten when the list outgrows its memory. */
#pragma once

#include "document/content.h"

#define UNDO_BUDGET ((size_t)96 << 20)

typedef struct Undo Undo;

Undo *undo_new(Content first);
void undo_free(Undo *undo);

Content undo_get_content(const Undo *undo);

/* Forgets what could be redone. With `amend`, the content takes the place of the current one. */
void undo_push(Undo *undo, Content content, bool amend);

/* −1 undoes and +1 redoes. */
bool undo_can_step(const Undo *undo, int step);
void undo_step(Undo *undo, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Undo, undo_free)
