/* What a window's exports work with. It borrows all of it. */
#pragma once

#include "app/files/files.h"
#include "player/player.h"

typedef struct {
    GtkWindow *window;
    CaromToasts *toasts;
    Files *files;
    CaromDocument *document; /* that is on show */
    CaromDocument *sheet;
    CaromPlayer *player;
} Exporter;
