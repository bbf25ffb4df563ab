/* Pages with their figures, on paper. */
#pragma once

#include "export/paper/booklet.h"

/* Takes a list of Page, and borrows what their figures point to. */
Booklet *handout_new(const GPtrArray *pages, Vec2 paper);
