/* One line of working: symbols = numbers = result. */
#pragma once

#include "formula/tree/formula.h"
#include "working/working.h"

/* `subject` gives the result its identity and, unless its symbol is NULL, starts the line. With no
 * formula the line only states the subject's amount. Takes over the symbol. */
Line *line_new(Quantity subject, const Formula *formula, const char *unit, Style style);

/* For a line whose numbers are not simply its symbols' values. Any of these may be NULL. Unless
 * the first two are one formula, only its unknown leaves keep their symbols. */
typedef struct {
    const Formula *symbols, *numbers;
    const Formula *exact; /* the result with surds, which goes before its decimal */
} LineForms;

Line *line_new_in_forms(Quantity subject, LineForms forms, const char *unit, Style style);
void line_free(Line *line);

/* A line that finds nothing, such as a law in symbols. Takes over the maths. */
Line *line_new_bare(Maths *maths);

/* Which parts of a line follow its subject, for a panel that has little room. */
typedef enum { WHOLE_LINE, NUMBERS_AND_RESULT, SYMBOLS_AND_RESULT, RESULT_ALONE } Abridgement;

Maths *line_dup_abridged(const Line *line, Abridgement form);
Maths *line_dup_subject(const Line *line);

/* "=", or "≈" where something is rounded. */
Maths *line_relation(bool rounded);

/* Adds a statement, which it takes over, to a row of them. */
void line_list_statement(Maths *row, Maths *statement, Style style);
