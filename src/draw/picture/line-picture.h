/* A momentum working on a line, drawn as a diagram in place of the table. */
#pragma once

#include "draw/diagram/guess-track.h"
#include "draw/picture.h"

static inline bool picture_is_on_a_line(const Picture *picture)
{
    return picture->working != NULL && working_is_on_a_line(picture->working);
}

/* Paints all the picture's bounds. */
void line_picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots);

GuessTrack line_picture_get_guess_track(const Picture *picture, uint32_t index,
                                        const Appearance *appearance);
