/* The table as it is set up: drawn with its handles, and worked by pointer, finger or keys. */
#pragma once

#include "app/setup/editor/editor.h"

G_DECLARE_FINAL_TYPE(CaromSetupCanvas, carom_setup_canvas, CAROM, SETUP_CANVAS, GtkDrawingArea)

GtkWidget *carom_setup_canvas_new(CaromEditor *editor);
