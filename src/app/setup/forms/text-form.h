/* The title, the notes and the texts that make a lesson. */
#pragma once

#include "app/setup/editor/editor.h"
#include "player/player.h"

/* The player says which moment is "this" one. */
GtkWidget *text_form_new(CaromEditor *editor, CaromPlayer *player);
