/* Shared by the stage's own files. */
#pragma once

#include "app/parts/scene-view.h"

#include <adwaita.h>

/* The user's zoom and pan, on top of the camera that Carom chooses: page′ = zoom × page + pan. */
typedef struct {
    double zoom;
    Vec2 pan;
} Adjustment;

#define NO_ADJUSTMENT ((Adjustment){.zoom = 1})

/* Points are in the parent's coordinates throughout. */
struct _CaromStage {
    GtkWidget parent_instance;
    CaromPlayer *player;
    size_t side;
    CaromStage *partner;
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
    double pinched; /* so far in this pinch */
};

Rect stage_get_clear(CaromStage *self);
void stage_zoom_at(CaromStage *self, Vec2 pivot, double factor);
void stage_add_gestures(CaromStage *self);
