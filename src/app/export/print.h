/* The handout, on a printer. */
#pragma once

#include "app/export/exporter.h"

/* The player must have a working on show. */
void print_handout(const Exporter *exporter);

/* Letter where the locale uses it, and else A4. */
Vec2 print_get_local_paper(void);
