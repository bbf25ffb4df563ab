/* A whole lesson on paper: for each part its question, its collisions and its point. */
#pragma once

#include "export/paper/handout.h"
#include "player/player.h"

/* Of a part with more collisions than this, only the first is worked. */
enum { MOST_COLLISIONS_HANDED_OUT = 10 };

Booklet *lesson_handout_new(Scene *lesson, DisplayOptions display, HandoutForm form, Vec2 paper);

/* Whether the player has a lesson, and shows nothing that the lesson's handout would lack. */
bool lesson_handout_covers(CaromPlayer *player);
