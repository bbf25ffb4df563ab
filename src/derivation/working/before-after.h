/* The before-and-after table. */
#pragma once

#include "derivation/working/working.h"

typedef enum { COLUMN_VELOCITY, COLUMN_MOMENTUM, COLUMN_ENERGY, COLUMN_COUNT } LedgerColumn;

typedef struct {
    char *text; /* NULL where there is nothing to say, as for the total of velocities */
    QuantityId quantity;
    StepId known_at; /* the step that derives it */
    bool marked;     /* it differs from the other side of a comparison */
} LedgerCell;

typedef struct {
    uint32_t ball; /* its number; 0 in the row of totals */
    LedgerCell before[COLUMN_COUNT], after[COLUMN_COUNT];
} LedgerRow;

typedef struct {
    const char *headings[COLUMN_COUNT]; /* "velocity, m/s" */
    LedgerRow *rows;
    size_t row_count;
    size_t unlisted; /* balls of a great crowd that have no row, but count in the totals */
} Ledger;

Ledger *ledger_new(const Working *working, bool speed_and_angle);
void ledger_free(Ledger *ledger);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)
