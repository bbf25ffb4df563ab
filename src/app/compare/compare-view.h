#pragma once

#include "app/scene-view/scene-view.h"

/* The Compare view: two scene views under one clock and one step. `scene_view` is set to the first.
 * Emits "edited" with a side and the scene that the user has made of it.
 */
GtkWidget *compare_view_new(CaromPlayer *player, CaromSceneView **scene_view);
