/* One cell of a lab's file. */
#pragma once

#include "measure/estimate.h"

typedef enum {
    DATUM_EMPTY,
    DATUM_NUMBER,
    DATUM_DOUBTFUL, /* 1,200 in a file that does not show which its decimal mark is */
    DATUM_TEXT,
} DatumKind;

typedef struct {
    DatumKind kind;
    Estimate number;
    Measure measure; /* if the cell has a unit of its own, and then the number is in SI units */
} Datum;

/* How many numbers could have only a decimal point, and only a decimal comma. */
typedef struct {
    size_t points, commas;
} DecimalMarks;

void decimal_marks_count(DecimalMarks *marks, const char *text);

/* Bare digits are quick to read. Only with `as_typed` are units, ± and other scripts tried. */
Datum datum_read(const char *text, DecimalMarks marks, bool as_typed);
