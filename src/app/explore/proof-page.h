#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* The open proof, as far as it has been walked. It keeps itself up to date. */
GtkWidget *proof_page_new(CaromPlayer *player);
