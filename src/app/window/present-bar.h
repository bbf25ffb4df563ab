/* Present's large buttons, in a row of their own along the bottom. */
#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromPresentBar, carom_present_bar, CAROM, PRESENT_BAR, GtkBox)

GtkWidget *carom_present_bar_new(void);

/* Offers the buttons that suit that state. */
void carom_present_bar_follow(CaromPresentBar *self, const PlayerState *at);
