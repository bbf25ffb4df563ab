/* The words that travel with a few balls: name and mass, speed, and momentum. */
#pragma once

#include "draw/picture.h"

enum { MOST_CAPTIONED = 16 };

/* `numbered` says of each ball whether its number is on it already. */
void ball_captions_draw(cairo_t *cr, const Picture *picture, const BallNames *names,
                        const bool *numbered, const Appearance *appearance);

/* A broad arrow for each ball's momentum, at one scale for the whole run. */
void ball_momenta_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots);
