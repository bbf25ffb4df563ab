/* Shared by the scene view's own files. */
#pragma once

#include "app/scene-view/scene-view.h"

#include <adwaita.h>

/* The user's zoom and pan, on top of the camera that Carom chooses: page′ = zoom × page + pan. */
typedef struct {
    double zoom;
    Vec2 pan;
} Adjustment;

#define NO_ADJUSTMENT ((Adjustment){.zoom = 1})

/* A ball, or the tip of its arrow, in the hand. The camera holds still meanwhile. */
typedef struct {
    bool held, by_arrow;
    bool moved;
    uint32_t ball;
    Vec2 start; /* of what is held, on the page */
    Camera camera;
} BallDrag;

/* Points are in the parent's coordinates throughout. */
struct _CaromSceneView {
    GtkWidget parent_instance;
    CaromPlayer *player;
    size_t side;
    CaromSceneView *partner;
    GtkWidget *map;
    Hotspots *hotspots;

    Adjustment overview, close_up;
    Camera camera;           /* as last painted; its scale is 0 before then */
    Camera leaving, resting; /* where it eases from and to */
    AdwAnimation *easing;
    uint64_t subject; /* changes when the camera should ease to something else */

    Vec2 pointer;
    Vec2 dragged;   /* so far in this drag */
    int guess_held; /* which guessed arrow is being dragged, or −1 */
    BallDrag ball_drag;
    double pinched; /* so far in this pinch */
};

Rect scene_view_get_clear(CaromSceneView *self);
void scene_view_zoom_at(CaromSceneView *self, Vec2 pivot, double factor);
void scene_view_add_gestures(CaromSceneView *self);

/* Chooses the ball at that point, if there is one, and takes hold of it where that is allowed. */
void scene_view_grab_ball(CaromSceneView *self, Vec2 point);
void scene_view_drag_ball(CaromSceneView *self, Vec2 offset);
void scene_view_drop_ball(CaromSceneView *self);
