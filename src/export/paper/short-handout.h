/* Working on one or two pages of two columns, filled in or with blanks for the class. */
#pragma once

#include "export/paper/booklet.h"

/* How much of the working is written. The first that fits is used. */
typedef enum { DETAIL_ALL, DETAIL_NO_CHECK, DETAIL_NO_FORMULAS, DETAIL_RESULTS } Detail;

typedef struct {
    const Column *column;
    bool has_blanks;
    Detail detail;
    const char *title;
} ShortHandout;

/* `fill` may be called several times, each with an empty handout. */
Booklet *short_handout_new(const char *title, bool has_blanks, Vec2 paper,
                           void (*fill)(const ShortHandout *handout, gconstpointer data),
                           gconstpointer data);

/* Takes the list of Page that the long handout would, and borrows what their figures point to. */
void short_handout_add_pages(const ShortHandout *handout, const GPtrArray *pages, bool has_figure);

/* Ruled lines to write on. */
void column_add_blank_lines(const Column *column, int count);
