/* Tells what a table's columns hold, from their units and their names. */
#pragma once

#include "measure/read/data-file.h"

/* The first six are in the order of readings_get_column(). */
typedef enum {
    USE_TIME,
    USE_X1,
    USE_Y1,
    USE_X2,
    USE_Y2,
    USE_FORCE,
    USE_MASS1,
    USE_MASS2,
    USE_BEFORE1,
    USE_BEFORE2,
    USE_AFTER1,
    USE_AFTER2,
    USE_COUNT,
} ColumnUse;

/* The columns of one run, or of trials that have a row each. */
typedef struct {
    int column[USE_COUNT]; /* an index, or −1 */
    bool counts_frames;    /* in place of the time */
    char name[64];         /* "Run #2"; or empty */
} ColumnChoice;

ColumnChoice column_choice_new(void);

static inline bool column_choice_has(const ColumnChoice *choice, ColumnUse use)
{
    return choice->column[use] >= 0;
}

Measure column_use_get_measure(ColumnUse use);

/* Whether the columns make up a trial, if a missing time is given as a rate. */
bool column_choice_is_whole(const ColumnChoice *choice);

/* Of ColumnChoice, one for each run that stands side by side. Empty if they cannot be told. With
 * `wall` each run has one body. */
GArray *columns_recognize(const DataTable *table, bool wall);

/* From names or numbers with commas between: t,x1,x2 or t,x1,y1,x2,y2; t,x or t,x,y at a wall;
 * t,F; or m1,m2,u1,u2,v1,v2. With `by_rate` there is no t. */
bool columns_choose(const DataTable *table, const char *list, bool wall, bool by_rate,
                    ColumnChoice *choice, GError **error);
