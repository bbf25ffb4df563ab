/* The canvas: the table with its balls and, at a collision, the figure of one step over it. */
#pragma once

#include "derivation/working.h"
#include "draw/figure/camera.h"
#include "draw/figure/hotspots.h"
#include "draw/look.h"

typedef struct {
    Rect bounds; /* all that is painted */
    Rect clear;  /* the part that no panel covers, where labels and insets stay */
    Camera camera;
    const Camera *resting; /* where an easing camera will stop, to place labels for; or NULL */
    double pixel_scale;    /* pixels a unit where Cairo cannot tell, as in a widget; else 0 */
    Show show;
    Style style;

    const Table *table; /* NULL for a textbook problem, which has only a working */
    Snapshot snapshot;
    const GPtrArray *paths; /* for the trails; or NULL */
    Vec2 frame_velocity;    /* of the observer: arrows and trails are as seen from there */
    const Collision *jam;   /* to be pointed out; or NULL */

    const Working *working; /* NULL while the balls move */
    StepId step;
    double phase; /* of the step's animation, from 0 to 1 */

    const Working *rival; /* the other side of a comparison, to mark what differs; or NULL */
    const Vec2 *guesses;  /* of the velocity after, one for each ball of the working; or NULL */
    bool outcome_hidden;  /* nothing that comes after the collision is drawn or described */
} Picture;

/* Fills `hotspots` afresh, unless it is NULL. */
void picture_draw(cairo_t *cr, const Picture *picture, const Look *look, Hotspots *hotspots);

/* The picture in words, for a screen reader. */
char *picture_dup_description(const Picture *picture, const Look *look);

/* The whole table and any ball beyond it in `area`, clear of any card that `show` asks for. */
Camera picture_frame_table(const World *world, Show show, Rect area, const Look *look);

/* The close-up that holds a collision's whole figure in `area`: the same camera for every step. */
Camera picture_frame_working(const Working *working, Rect area, const Look *look);

/* The same for the two sides of a comparison, at one scale. Both are framed in `area`. */
void picture_frame_rivals(const Working *const workings[2], Rect area, const Look *look,
                          Camera cameras[2]);

/* For What If. Its sliders must be seen to change the arrows, so this goes by the true collision
 * and holds still, unless an arrow of the trial would leave `area`. */
Camera picture_frame_trial(const Collision *truth, const Collision *trial, Rect area,
                           const Look *look);

/* The whole table, small, in `area`, with a frame round what the picture shows of it. */
void picture_draw_map(cairo_t *cr, const Picture *picture, Rect area, const Look *look);
