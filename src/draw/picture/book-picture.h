/* A momentum working on a line, drawn as a book's figure in place of the table. */
#pragma once

#include "draw/book/book-figure.h"
#include "draw/picture.h"

static inline bool picture_is_from_book(const Picture *picture)
{
    return picture->working != NULL && working_is_on_a_line(picture->working);
}

BookFigure book_picture_new_figure(const Picture *picture);

/* Paints all the picture's bounds. */
void book_picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots);

GuessTrack book_picture_get_guess_track(const Picture *picture, uint32_t index,
                                        const Appearance *appearance);
