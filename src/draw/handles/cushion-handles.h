/* What can be grabbed of a cushion while a scene is set up: the whole of it, or either end. */
#pragma once

#include "draw/handles/handles.h"
#include "scene/edit/cushions.h"

typedef enum { HOLD_NONE, HOLD_WHOLE, HOLD_FROM, HOLD_TO } Hold;

typedef struct {
    Hold hold;
    uint32_t cushion;
} CushionGrip;

/* Where cushions join, the selected one's end is the one found. It may be NO_CUSHION. */
CushionGrip cushion_handles_find(const Handles *handles, uint32_t selected, Vec2 point,
                                 double reach);

/* The cushions' numbers, and the selected one's ends and angle. */
void cushion_handles_draw(cairo_t *cr, const Handles *handles, uint32_t selected, Style style);
