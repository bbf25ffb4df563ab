/* A step's words and lines. */
#pragma once

#include "export/blocks/block.h"

/* The picture's step or, where the working skips that one, the next. */
const Step *get_pictured_step(const Picture *picture);

/* The title, and the sentence that says why. */
void column_add_step_opening(const Column *column, const char *title, const Step *step);

/* Adds "m₁ = 3 kg" to a row of such statements, if the working has it. The unit may be NULL. */
void append_stated(Maths *row, const Working *working, QuantityId quantity, const char *unit);

/* Of Line, with their first relations aligned. */
void column_add_lines(const Column *column, const GPtrArray *lines);

/* `folded` gives only the summary of a section that has one. */
void column_add_sections(const Column *column, const Step *step, bool folded);
