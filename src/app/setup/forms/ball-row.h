/* One line of the table of balls. */
#pragma once

#include "app/setup/editor/editor.h"
#include "scene/edit/setting.h"

enum { NUMBER_COLUMNS = 6 };

/* What a column of numbers holds just now. False if it is hidden, as y is in one dimension. */
bool ball_column_get_setting(CaromEditor *editor, int column, Setting *setting);

G_DECLARE_FINAL_TYPE(CaromBallRow, carom_ball_row, CAROM, BALL_ROW, GtkBox)

/* Its first, second and last cells join these three groups, to line up with the headings. */
CaromBallRow *carom_ball_row_new(CaromEditor *editor, GtkSizeGroup *const groups[3]);

void carom_ball_row_show(CaromBallRow *self, uint32_t index);
