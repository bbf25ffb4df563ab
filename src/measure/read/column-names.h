/* What the name of one column says. */
#pragma once

#include "measure/read/data-file.h"

typedef enum {
    HOLDS_OTHER,
    HOLDS_TIME,
    HOLDS_FRAME,
    HOLDS_POSITION,
    HOLDS_FORCE,
    HOLDS_MASS,
    HOLDS_VELOCITY,
} Holding;

typedef struct {
    Holding holds;
    int axis;     /* 'x', 'y', 'z' or 0 */
    int letter;   /* 'u' or 'v', if a velocity is written so; or 0 */
    int body;     /* from 0; or −1 */
    int phase;    /* a Phase; or −1 */
    char run[64]; /* "Data Set 1" or "Run #1"; or empty */
} ColumnName;

ColumnName column_read_name(const DataColumn *column);
