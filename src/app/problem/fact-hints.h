/* A line of help for each kind of cell. */
#pragma once

#include "formula/quantity.h"

/* Translated. */
const char *fact_get_hint(QuantityKind kind);
