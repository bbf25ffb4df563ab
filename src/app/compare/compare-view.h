#pragma once

#include "app/parts/stage.h"

/* The Compare view: two stages under one clock and one step. `stage` is set to the first. */
GtkWidget *compare_view_new(CaromPlayer *player, CaromStage **stage);
