/* One of the teacher's own problems on a sheet, with its statement to rewrite.
 * Signals: "rewritten", with the problem as it now is; "moved", with −1 for up or 0 for away.
 */
#pragma once

#include "problem/problem.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromQuestionRow, carom_question_row, CAROM, QUESTION_ROW, AdwExpanderRow)

GtkWidget *carom_question_row_new(Problem *problem, Style style, bool is_open);

/* Its number on the sheet, from 1. */
void carom_question_row_set_number(CaromQuestionRow *self, guint number);
