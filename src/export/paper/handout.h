/* The whole working of one collision, with its figures, on paper. */
#pragma once

#include "derivation/compare/comparison.h"
#include "draw/figure/picture-draw.h"
#include "export/paper/booklet.h"

/* The picture must have a working; its step and framing are ignored. The scene may be NULL. The
 * booklet borrows what both point to. */
Booklet *handout_new(const Picture *picture, const Scene *scene, Vec2 paper);

typedef struct {
    Picture picture;
    const Scene *scene;
    const char *title;
    const ComparisonSide *outcome;
} HandoutSide;

/* A page of the two outcomes with what differs marked, and then the whole working of each. */
Booklet *handout_new_for_comparison(const HandoutSide sides[2], Vec2 paper);
