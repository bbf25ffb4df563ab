/* The canvas of one side of the player: it aims the camera, and paints its parent's whole area. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromStage, carom_stage, CAROM, STAGE, GtkWidget)

GtkWidget *carom_stage_new(CaromPlayer *player, size_t side);

/* The two then zoom and pan as one. */
void carom_stage_link(CaromStage *self, CaromStage *partner);

/* About the middle of the stage. */
void carom_stage_zoom(CaromStage *self, double factor);
void carom_stage_pan(CaromStage *self, Vec2 offset);

/* Undoes the user's zooming and panning. */
void carom_stage_fit(CaromStage *self);

/* A small map of the whole table, shown while the stage shows only a part. */
GtkWidget *carom_stage_new_map(CaromStage *self);
