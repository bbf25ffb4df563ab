/* Pages with their figures, on paper. */
#pragma once

#include "export/paper/booklet.h"
#include "player/page/page.h"

typedef enum {
    HANDOUT_SHORT,  /* one or two pages, with one figure */
    HANDOUT_BLANKS, /* the same, for the class to fill in */
    HANDOUT_FULL,   /* every step, with its figure and its reasons */
} HandoutForm;

/* Takes a list of Page, and borrows what their figures point to. */
Booklet *handout_new(const GPtrArray *pages, HandoutForm form, Vec2 paper);

/* In a lesson a working has a smaller heading, and starts no new sheet. */
void handout_add_page(Column column, const Page *page, bool in_lesson);
