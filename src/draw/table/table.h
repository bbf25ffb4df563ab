/* What lies under the balls. */
#pragma once

#include "draw/picture.h"

/* The paper, the grid, the cushions and the walls: the table's, or else the wall of a textbook
 * problem. */
void table_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance);

/* Fades all but the paper and its grid towards the panels. In a close-up, the stubs of walls and
 * balls that showed between those would look like slips of the pen. */
void table_draw_veil(cairo_t *cr, const Picture *picture, const Appearance *appearance);

/* The scales of length and velocity, and what the signs for the centre of mass and a bond mean. */
void table_draw_key(cairo_t *cr, const Picture *picture, const Appearance *appearance);

/* A wall's face, with hatching on the right of the way from one end to the other. */
void table_draw_wall(cairo_t *cr, Vec2 from, Vec2 to, const Appearance *appearance);

void table_draw_cushions(cairo_t *cr, const Table *table, const Camera *camera, double weight,
                         const Appearance *appearance);

Rect table_get_rect(const Table *table, const Camera *camera);

/* The face of a contact's wall on the page, long enough to cross `view`. The wall is on the right
 * of the way from the first end to the second. */
void table_get_wall(const Collision *collision, const Contact *contact, const Camera *camera,
                    Rect view, Vec2 ends[2]);
