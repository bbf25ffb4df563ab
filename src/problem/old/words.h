/* A model's quantities and laws as lines of working, and as text for a sentence. The model's pool
 * holds all the text. */
#pragma once

#include "problem/old/deduce.h"
#include "working/line.h"

/* "symbol = formula = numbers = result". With a NULL formula it only states the variable. */
Line *line_for_variable(const Model *model, const Values *values, int variable,
                        const Term *formula);

/* The same for a velocity: one number on a line, and a pair in a plane. */
Line *line_for_velocity(Model *model, const Values *values, Slot slot);

/* A link's law in symbols; and an equation with the numbers put in, to so many digits. */
Line *line_for_law(const Model *model, const Values *values, const Link *link);
Line *line_for_equation(const Model *model, const Values *values, const Term *left,
                        const Term *right, int digits);

const char *words_printf(Model *model, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *words_for_number(Model *model, double value);
const char *words_for_variable(Model *model, const Values *values, int variable);
const char *words_for_law(Model *model, const Values *values, const Link *link);

/* "the mass of ball 2". It is plain text, and may hold a body's name. */
const char *words_for_fact(Model *model, FactId id);

/* "a, b and c", or "a, b or c". */
const char *words_for_facts(Model *model, const bool chosen[FACT_COUNT], bool any_one);
