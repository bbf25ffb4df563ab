/* The Set Up view. Its Play button activates win.play. */
#pragma once

#include "app/widgets/toasts.h"
#include "document/document.h"
#include "player/player.h"

GtkWidget *setup_view_new(CaromDocument *document, CaromPlayer *player, CaromToasts *toasts);
