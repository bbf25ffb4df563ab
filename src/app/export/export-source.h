/* What the window has on show, in the forms that exports need. */
#pragma once

#include "export/paper/lesson-handout.h"
#include "export/slide/slide.h"
#include "player/player.h"

/* The player itself if it has a working on show. Otherwise another that has gone on to the next
 * collision, or NULL if there is none. */
CaromPlayer *export_source_dup_worker(CaromPlayer *player, GError **error);

/* Of the whole lesson if that covers what is on show, and of both sides in Compare. It is valid
 * until the player is next used. */
Booklet *export_source_dup_handout(CaromPlayer *player, HandoutForm form, Vec2 paper,
                                   GError **error);

/* Both sides, in Compare. */
GBytes *export_source_render(CaromPlayer *player, OutputFormat format, bool figure_only,
                             GError **error);
