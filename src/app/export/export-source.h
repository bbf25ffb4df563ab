/* What the window has on show, in the forms that exports need. All is valid until the player is
 * next used. */
#pragma once

#include "export/paper/handout.h"
#include "export/slide/slide.h"
#include "player/player.h"

/* NULL for a textbook problem. */
const Scene *export_source_get_scene(CaromPlayer *player, size_t side);

/* With the working of the panel, even when the balls have moved on from that collision. */
Picture export_source_get_working_picture(CaromPlayer *player, size_t side);

/* Of both sides, in Compare. NULL with no working. */
Booklet *export_source_dup_handout(CaromPlayer *player, Vec2 paper);

/* In Compare, gives the sides' titles. NULL elsewhere, and unless both sides have a collision. */
Comparison *export_source_dup_comparison(CaromPlayer *player, const char *titles[2]);

/* Both sides, in Compare. */
GBytes *export_source_render(CaromPlayer *player, OutputFormat format, bool figure_only,
                             GError **error);
