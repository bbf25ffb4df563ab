/* What one side of Compare has come to at the step on show. */
#pragma once

#include "derivation/compare/comparison.h"
#include "player/player.h"

#include <gtk/gtk.h>

GtkWidget *result_card_new(void);

/* `both` is NULL when one of the sides has no such collision. */
void result_card_fill(GtkWidget *card, CaromPlayer *player, size_t side, const Comparison *both);
