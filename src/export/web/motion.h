/* The table between collisions: at rest, and with tracks that the script moves the balls along. */
#pragma once

#include "export/web/html.h"
#include "player/state/state.h"

/* One side as it is now. */
void html_add_table_still(Html *html, const PlayerState *at, size_t side);

/* The button and the slider, for a motion of so many milliseconds. */
void html_add_playback(Html *html, int duration);

/* One side from that time up to now, at `pace` milliseconds of play to a second of the run. */
void html_add_motion(Html *html, const PlayerState *at, size_t side, double from, double pace);
