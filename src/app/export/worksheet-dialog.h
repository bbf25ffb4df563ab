/* Asks what kind of worksheet is wanted, and makes it. */
#pragma once

#include "app/export/exporter.h"

void worksheet_dialog_present(const Exporter *exporter);
