#pragma once

#include "app/setup/editor/editor.h"

/* Chooses a ball's colour: one of the palette's, any other, or none of its own. */
GtkWidget *colour_popover_new(CaromEditor *editor, uint32_t index);
