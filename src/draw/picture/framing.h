/* Shares an area out between a collision's figure and its inset. */
#pragma once

#include "draw/picture.h"

/* The appearance, with type no larger than the area has room for. */
Appearance framing_fit_appearance(const Appearance *appearance, Rect area);

/* The place in the clear where the inset hides least of the figure and of the other side: nothing,
 * under a camera from picture_frame_working() or picture_frame_sides(). */
Rect framing_place_inset(const Picture *picture, const Camera *camera,
                         const Appearance *appearance);
