/* Where bodies are when they touch, in radii of the largest. On a level line the ground is y = 0.
 */
#pragma once

#include "draw/diagram/diagram.h"

/* The largest of the bodies that move as one with this one. */
unsigned diagram_find_anchor(const Diagram *diagram, unsigned moment, unsigned body);

/* Sets the centres of those bodies, with their anchor at the origin or standing on it. */
void diagram_place_group(const Diagram *diagram, unsigned moment, unsigned body,
                         Vec2 centres[MOST_BODIES]);

/* From their anchor's centre to the point of them that lies furthest in that direction. */
Vec2 diagram_get_front(const Diagram *diagram, unsigned moment, unsigned body, Vec2 way);

/* Sets the centres of the bodies that an impact involves. A bounce or a wall has its contact at the
 * origin, or over it. */
void diagram_place_impact(const Diagram *diagram, unsigned stage, Vec2 centres[MOST_BODIES]);
