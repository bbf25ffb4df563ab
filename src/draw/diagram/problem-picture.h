/* The picture of a problem: its diagram at one step, or Watch It Happen. */
#pragma once

#include "draw/diagram/diagram.h"
#include "draw/picture.h"

/* Of `watched`. The last frame is then held, and fades into the diagram. */
#define PROBLEM_MOTION_ENDS 0.85

Diagram *problem_picture_new_diagram(const ProblemPicture *picture, Style style);

/* How long it takes to watch; 0 if too little is known, or nothing moves. */
double problem_picture_get_seconds(const ProblemPicture *picture);

/* It paints no background. */
void problem_picture_draw(cairo_t *cr, const ProblemPicture *picture, Style style, Rect area,
                          const Appearance *appearance, Hotspots *hotspots);
