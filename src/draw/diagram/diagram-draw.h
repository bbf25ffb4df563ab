/* Paints a diagram, and describes it. */
#pragma once

#include "draw/appearance.h"
#include "draw/diagram/diagram.h"
#include "draw/diagram/guess-track.h"
#include "draw/hotspots.h"

/* Fills `area`, and paints no background. What is `entering` appears as `phase` goes from 0 to 1.
 * `hotspots` may be NULL. */
void diagram_draw(cairo_t *cr, const Diagram *diagram, Rect area, double phase,
                  const Appearance *appearance, Hotspots *hotspots);

GuessTrack diagram_get_guess_track(const Diagram *diagram, unsigned body, Rect area,
                                   const Appearance *appearance);

/* For a screen reader. */
char *diagram_dup_description(const Diagram *diagram, const Appearance *appearance);
