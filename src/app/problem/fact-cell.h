/* A field for one fact of a problem. Once the working has found the fact, it shows the answer. */
#pragma once

#include "player/player.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromFactCell, carom_fact_cell, CAROM, FACT_CELL, AdwBin)

enum { MOST_TYPED_CHARACTERS = FACT_TEXT_SIZE / 3 };

CaromFactCell *carom_fact_cell_new(FactId id);
GtkEditable *carom_fact_cell_get_entry(CaromFactCell *self);

/* Brings all but the entry's text up to date. */
void carom_fact_cell_refresh(CaromFactCell *self, const PlayerState *at);
