#pragma once

#include "app/parts/scene-view.h"

/* The Compare view: two scene views under one clock and one step. `scene_view` is set to the first.
 */
GtkWidget *compare_view_new(CaromPlayer *player, CaromSceneView **scene_view);
