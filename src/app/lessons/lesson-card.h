#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The card above the picture that opens a lesson with its question and closes it with its point. */
GtkWidget *carom_lesson_card_new(CaromPlayer *player);
