/* The many ways in which people type the same signs and units. */
#pragma once

#include "formula/typed/number.h"

/* Trimmed, with full-width and typographic signs as ASCII, and "10⁻³" as "10^-3". */
char *typed_dup_plain(const char *text);

/* A value in this unit × times / over is in SI units or degrees. */
typedef struct {
    Measure measure;
    double times, over;
    const char *names; /* each between bars */
} Unit;

/* For plain text, in which spaces do not matter and "" is the SI unit. NULL if none fits. */
const Unit *units_find(const char *name, Measure measure);

/* "kg, g", for a message. */
const char *units_get_usual(Measure measure);
