#pragma once

#include "app/export/exporter.h"

/* Adds win.hand-out, win.print and win.copy (for what clipboard_provide() has). A sheet
 * that is opened is shown in Hand Out. */
void export_actions_add(Exporter *exporter);
