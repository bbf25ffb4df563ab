/* The card beside the figure: momentum tip to tail, and energy as bars. */
#pragma once

#include "draw/picture.h"

#define MIN_TEXT_SIZE 11.0

Vec2 inset_get_size(bool lying, Rect area, const Appearance *appearance);

/* Whether its type would be at its smallest there, and lost beside that of the page. */
bool inset_is_cramped(Rect area, const Appearance *appearance);

/* It has as much as the picture's step has found. Only the check has the energy. */
void inset_draw(cairo_t *cr, const Picture *picture, Rect card, const Appearance *appearance,
                Hotspots *hotspots);

/* The momentum of the moving balls, in a corner of the picture. */
Rect inset_get_moving_card(Rect clear, const Appearance *appearance);
void inset_draw_moving(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots);

/* The energy before and after, a ball's share at a time, at one scale with the other side's. */
void inset_draw_energy(cairo_t *cr, const Picture *picture, Rect area, double phase,
                       const Appearance *appearance, Hotspots *hotspots);
