/* The canvas: the table with its balls and, at a collision, the figure of one step over it. */
#pragma once

#include "derivation/working.h"
#include "draw/figure/camera.h"
#include "draw/look.h"

typedef struct {
    Rect bounds; /* all that is painted */
    Rect clear;  /* the part that no panel covers, where labels and insets stay */
    Camera camera;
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
} Picture;

/* Where each quantity was drawn. */
typedef struct Hotspots Hotspots;

Hotspots *hotspots_new(void);
void hotspots_free(Hotspots *hotspots);
QuantityId hotspots_quantity_at(const Hotspots *hotspots, Vec2 point);

/* Fills `hotspots` afresh, unless it is NULL. */
void picture_draw(cairo_t *cr, const Picture *picture, const Look *look, Hotspots *hotspots);

/* The picture in words, for a screen reader. */
char *picture_dup_description(const Picture *picture, const Look *look);

/* The close-up that holds a collision's whole figure in `area`: the same camera for every step. */
Camera picture_frame_working(const Working *working, Rect area, const Look *look);

/* The whole table, small, in `area`, with a frame round what the picture shows of it. */
void picture_draw_map(cairo_t *cr, const Picture *picture, Rect area, const Look *look);
