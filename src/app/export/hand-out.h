/* The one dialog for paper, slides and the web, with a preview. */
#pragma once

#include "app/export/exporter.h"

/* It opens where it was last left, unless it is for the sheet. A window has one at most. */
void hand_out_present(const Exporter *exporter, bool for_sheet);
