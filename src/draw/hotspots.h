/* Where each quantity was drawn, so that pointing at it can light it up. */
#pragma once

#include "draw/rect.h"
#include "formula/quantity.h"

typedef struct Hotspots Hotspots;

Hotspots *hotspots_new(void);
void hotspots_free(Hotspots *hotspots);

/* These three do nothing when `hotspots` is NULL. */
void hotspots_clear(Hotspots *hotspots);
void hotspots_add_box(Hotspots *hotspots, Rect box, QuantityId quantity);
void hotspots_add_line(Hotspots *hotspots, Vec2 from, Vec2 to, QuantityId quantity);

/* The nearest within a finger's reach; of several as near, the last that was added. */
QuantityId hotspots_quantity_at(const Hotspots *hotspots, Vec2 point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hotspots, hotspots_free)
