/* What the window has on show, in the forms that exports need. All is valid until the player is
 * next used. */
#pragma once

#include "app/window/window.h"
#include "export/paper/handout.h"
#include "export/slide/slide.h"

/* Stops the clock, and leaves Set Up if its edits are not played yet. With `needs_working`, goes on
 * to the next collision if none is on show. False, after telling the user, if it cannot. */
bool export_source_prepare(CaromWindow *window, bool needs_working);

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
