/* Paints a picture, describes it, and aims its camera. */
#pragma once

#include "draw/diagram/guess-track.h"
#include "draw/picture.h"

/* Fills `hotspots` afresh, unless it is NULL. */
void picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                  Hotspots *hotspots);

/* The picture in words, for a screen reader. */
char *picture_dup_description(const Picture *picture, const Appearance *appearance);

/* Of the working's ball `index`. */
GuessTrack picture_get_guess_track(const Picture *picture, uint32_t index,
                                   const Appearance *appearance);

/* The whole table and any ball beyond it in `area`, clear of any card that `show` asks for. */
Camera picture_frame_table(const World *world, Show show, Rect area, const Appearance *appearance);

/* The close-up that holds a collision's whole figure in `area`: the same camera for every step. */
Camera picture_frame_working(const Working *working, Rect area, const Appearance *appearance);

/* The same for the two sides of a comparison, at one scale. Both are framed in `area`. */
void picture_frame_sides(const Working *const workings[2], Rect area, const Appearance *appearance,
                         Camera cameras[2]);

/* For What If. Its sliders must be seen to change the arrows, so this goes by the true collision
 * and holds still, unless an arrow of the variant would leave `area`. */
Camera picture_frame_variant(const Collision *actual, const Collision *variant, Rect area,
                             const Appearance *appearance);

/* The whole table, small, in `area`, with a frame round what the picture shows of it. */
void picture_draw_map(cairo_t *cr, const Picture *picture, Rect area, const Appearance *appearance);
