/* Momenta tip to tail, laid out to fill a room on the page. */
#pragma once

#include "draw/picture.h"
#include "draw/strokes/strokes.h"

typedef struct {
    Strokes *strokes;
    Camera camera;      /* its `arrow_scale` is in page units for each kg·m/s */
    double enlargement; /* 1, unless at the other side's scale it would be too small to read */
} Chains;

/* Of the picture's working, before and perhaps after, at one scale with the other side's. */
Chains chains_of_collision(const Picture *picture, bool with_after, Rect room,
                           const Appearance *appearance);

/* Of all the balls as they move. */
Chains chains_of_snapshot(const Picture *picture, Rect room, const Appearance *appearance);

void chains_clear(Chains *chains);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chains, chains_clear)
