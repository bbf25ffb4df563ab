#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The band under the picture that opens a lesson with its question and closes it with its point. */
GtkWidget *lesson_card_new(CaromPlayer *player);
