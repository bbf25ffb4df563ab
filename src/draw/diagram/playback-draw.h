#pragma once

#include "draw/diagram/playback.h"

/* One frame, after that many seconds. It paints no background. */
void playback_draw(cairo_t *cr, const Playback *playback, double seconds, Rect area,
                   const Appearance *appearance);
