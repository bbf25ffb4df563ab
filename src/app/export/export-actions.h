#pragma once

#include "app/export/exporter.h"

/* Adds win.export (for "step", "step-svg", "step-pdf", "handout", "latex", "markdown" or "csv"),
 * win.copy (for "figure", "formulas", "latex" or "table"), win.print and win.worksheet. */
void export_actions_add(Exporter *exporter);
