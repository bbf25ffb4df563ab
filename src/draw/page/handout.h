/* The whole working of one collision, with its figures, on paper. */
#pragma once

#include "draw/figure/picture.h"
#include "draw/page/booklet.h"

/* The picture must have a working; its step and framing are ignored. The scene may be NULL. The
 * booklet borrows what both point to. */
Booklet *handout_new(const Picture *picture, const Scene *scene, Vec2 paper);
