/* The canvas of one side of the player: it aims the camera, and paints its parent's whole area.
 * Dragging a ball emits "edited" with each new scene, and "dropped" at the end. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromSceneView, carom_scene_view, CAROM, SCENE_VIEW, GtkWidget)

GtkWidget *carom_scene_view_new(CaromPlayer *player, size_t side);

/* The two then zoom and pan as one. */
void carom_scene_view_link(CaromSceneView *self, CaromSceneView *partner);

/* About the middle of the scene view. */
void carom_scene_view_zoom(CaromSceneView *self, double factor);
void carom_scene_view_pan(CaromSceneView *self, Vec2 offset);

/* Whether dragging pans it. In Present a swipe turns the page instead, until it is zoomed in. */
bool carom_scene_view_pans(CaromSceneView *self);

/* Undoes the user's zooming and panning. */
void carom_scene_view_fit(CaromSceneView *self);

/* A small map of the whole table, shown while the scene view shows only a part. */
GtkWidget *carom_scene_view_new_map(CaromSceneView *self);
