/* A table, as blocks. */
#pragma once

#include "export/blocks/block.h"
#include "player/page/page-table.h"

/* It is made smaller where the column is too narrow. Returns its width. */
double column_add_table(const Column *column, const PageTable *table, double space,
                        BlockPlace place);
