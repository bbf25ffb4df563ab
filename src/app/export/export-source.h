/* What the window has on show, in the forms that exports need. All is valid until the player is
 * next used. */
#pragma once

#include "export/paper/handout.h"
#include "export/paper/lesson-handout.h"
#include "export/slide/slide.h"
#include "player/player.h"

/* Of the whole lesson if that covers what is on show, and of both sides in Compare. NULL with no
 * working. */
Booklet *export_source_dup_handout(CaromPlayer *player, Vec2 paper);

/* Both sides, in Compare. */
GBytes *export_source_render(CaromPlayer *player, OutputFormat format, bool figure_only,
                             GError **error);
