/* The collisions on the timeline, or a class's trials, as CSV for the user's spreadsheet. */
#pragma once

#include "app/export/exporter.h"

void table_export_save(const Exporter *exporter, const char *path);

/* The header and the first rows, with commas between their cells. */
char *table_export_dup_start(const Exporter *exporter);
