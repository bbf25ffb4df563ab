/* One of the teacher's own problems on a sheet, with its statement to rewrite.
 * Signals: "rewritten", with the statement or NULL for none; "moved", with −1 for up or 0 for away.
 */
#pragma once

#include "problem/problem.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromQuestionRow, carom_question_row, CAROM, QUESTION_ROW, AdwExpanderRow)

GtkWidget *carom_question_row_new(Problem *problem, guint number, Style style, bool is_open);
