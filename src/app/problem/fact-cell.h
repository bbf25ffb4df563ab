/* A field of a problem. Until it is typed in, it shows its reading, or what was found for it. */
#pragma once

#include "formula/maths/maths.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromFactCell, carom_fact_cell, CAROM, FACT_CELL, AdwBin)

enum { MOST_TYPED_CHARACTERS = 200 };

typedef enum { LOOK_BLANK, LOOK_GIVEN, LOOK_SOUGHT, LOOK_FOUND, LOOK_ASSUMED } CellLook;

CaromFactCell *carom_fact_cell_new(QuantityId id);
QuantityId carom_fact_cell_get_id(CaromFactCell *self);
GtkEditable *carom_fact_cell_get_entry(CaromFactCell *self);

/* `maths` may be NULL. So may `fault`, which is why the cell is refused. */
void carom_fact_cell_show(CaromFactCell *self, CellLook look, const Maths *maths,
                          const char *fault);
