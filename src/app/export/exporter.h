/* What a window's exports work with. It borrows all of it. */
#pragma once

#include "app/widgets/toasts.h"
#include "document/document.h"
#include "player/player.h"

typedef struct {
    GtkWindow *window;
    CaromToasts *toasts;
    CaromDocument *document;
    CaromPlayer *player;
    size_t kind; /* of the export whose file is being chosen */
} Exporter;
