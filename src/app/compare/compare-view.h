#pragma once

#include "app/parts/scene-view.h"

/* The Compare view: two stages under one clock and one step. `stage` is set to the first. */
GtkWidget *compare_view_new(CaromPlayer *player, CaromStage **stage);
