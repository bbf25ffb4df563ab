/* What a piece of a cell comes to, and how pieces are put together. Private to this folder. */
#pragma once

#include "formula/tree/formula-rewrite.h"
#include "formula/typed/reader.h"
#include "formula/typed/units.h"

/* The letter that stands for "?" until the whole cell is read. */
#define UNKNOWN_NAME "?"

typedef struct {
    Formula *part[2]; /* a number is part[0]; a vector has x and y, and NULL for one that is 0 */
    bool is_vector;
    bool has_unit;
    Unit unit;
    int power; /* the highest to which anything in it is raised, or 0 */
} Reading;

void reading_clear(Reading *reading);

bool reading_is_constant(const Reading *reading);

/* These change `reading`, and may take the formulas of `other`. On failure the reader has the
 * cause, and both are still to be cleared. */
void reading_negate(Reading *reading);
bool reading_give_unit(Reader *reader, Reading *reading, Unit unit);
bool reading_add(Reader *reader, Reading *reading, FormulaKind kind, Reading *other);
bool reading_multiply(Reader *reader, Reading *reading, FormulaKind kind, Reading *other);
bool reading_pair(Reader *reader, Reading *reading, Reading *other);
bool reading_raise(Reader *reader, Reading *reading, double exponent);
bool reading_apply(Reader *reader, Reading *reading, FormulaKind function);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)
