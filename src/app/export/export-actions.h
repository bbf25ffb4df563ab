#pragma once

#include "app/export/exporter.h"

/* Adds win.hand-out, win.print and win.copy (for "figure", "formulas", "latex" or "table"). A sheet
 * that is opened is shown in Hand Out. */
void export_actions_add(Exporter *exporter);
