/* Shares an area out between a collision's figure and its inset. */
#pragma once

#include "draw/figure/picture.h"

/* The look, with type no larger than the area has room for. */
Look framing_fit_look(const Look *look, Rect area);

/* The place in `area` where the inset hides least of the figure: nothing, under a camera from
 * picture_frame_working(). */
Rect framing_place_inset(const Working *working, const Camera *camera, Rect area, const Look *look);
