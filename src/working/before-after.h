/* The before-and-after table. */
#pragma once

#include "working/working.h"

typedef enum { COLUMN_VELOCITY, COLUMN_MOMENTUM, COLUMN_ENERGY, COLUMN_COUNT } BeforeAfterColumn;

typedef struct {
    char *text; /* NULL where there is nothing to say, as for the total of velocities */
    QuantityId quantity;
    StepRole known_at; /* of the step that derives it */
    bool marked;       /* it differs from the other side of a comparison */
} BeforeAfterCell;

typedef struct {
    uint32_t ball; /* its number; 0 in the row of totals */
    char *body;    /* "Body 2+3" where it stands for stuck balls; else NULL */
    BeforeAfterCell before[COLUMN_COUNT], after[COLUMN_COUNT];
} BeforeAfterRow;

typedef struct {
    const char *headings[COLUMN_COUNT]; /* "velocity, m/s" */
    guint column_count;                 /* of those, that the class has met */
    BeforeAfterRow *rows;
    size_t row_count;
    size_t unlisted; /* balls of a great crowd that have no row, but count in the totals */
} BeforeAfter;

BeforeAfter *before_after_new(const Working *working, bool speed_and_angle);
void before_after_free(BeforeAfter *before_after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BeforeAfter, before_after_free)
