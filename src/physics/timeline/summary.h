/* Sums rounds up as one settling collision. */
#pragma once

#include "physics/collision.h"

typedef struct Summary Summary;

Summary *summary_new(void);
void summary_free(Summary *summary);

void summary_add(Summary *summary, const Collision *round);

/* Each contact with its first normal and restitution and its total impulse, and each ball with its
 * first position, its velocity before the first round and that after the last. */
Collision *summary_dup_collision(const Summary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summary, summary_free)
