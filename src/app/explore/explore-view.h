/* The Explore view: one scene view, with its panels. */
#pragma once

#include "app/explore/working-panel.h"
#include "app/scene-view/scene-view.h"

typedef struct {
    GtkWidget *widget; /* owns the others */
    CaromSceneView *scene_view;
    CaromWorkingPanel *working;
} ExploreView;

ExploreView explore_view_new(CaromPlayer *player);
