/* The Explore view: one stage, with its panels. */
#pragma once

#include "app/explore/working-panel.h"
#include "app/parts/scene-view.h"

typedef struct {
    GtkWidget *widget; /* owns the others */
    CaromStage *stage;
    CaromWorkingPanel *working;
} ExploreView;

ExploreView explore_view_new(CaromPlayer *player);
