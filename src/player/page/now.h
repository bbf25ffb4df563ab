/* What is said of the balls while they move. */
#pragma once

#include "player/page/page.h"
#include "player/state/state.h"

enum {
    MOST_GRAPHED = 3, /* in a plane each has two lines, so of more only the chosen one is drawn */
    MOST_BALLS_WITH_PATHS =
        200, /* graphs need every ball's path, which is too much work for more */
};

/* Each ball's velocity, momentum and energy, or in a crowd the chosen ball's, and the totals. */
PageTable *now_dup_table(const Picture *picture, const Scene *scene);

/* The latest few collisions of balls, with their times; or NULL before the first. */
PageTable *now_dup_collisions(const PlayerState *at);

/* Of Plot: those that the display options ask for. */
GPtrArray *now_dup_plots(const PlayerState *at);
