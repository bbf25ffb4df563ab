/* Where a guessed velocity's arrow lies on the page, and the velocity that a drag stands for. */
#pragma once

#include "base/vec2.h"

typedef struct {
    Vec2 tail;
    double scale;  /* page units for each metre per second */
    Vec2 positive; /* the line that the guess keeps to; zero if it is free */
    Vec2 way;      /* that direction on the page */
} GuessTrack;

Vec2 guess_track_get_tip(GuessTrack track, Vec2 velocity);

/* To a power of ten that is a few pixels long, so that the numbers are round and rest can be hit.
 */
Vec2 guess_track_get_velocity(GuessTrack track, Vec2 tip);
