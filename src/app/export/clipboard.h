#pragma once

#include "player/player.h"

#include <gtk/gtk.h>

/* `what` is "figure", "formulas", "latex", "mathml" or "table". */
GdkContentProvider *clipboard_provide(CaromPlayer *player, const char *what, GError **error);
