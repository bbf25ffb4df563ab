/* One explosion of the scene with its numbers, or one pair of balls that start joined. */
#pragma once

#include "app/setup/editor/editor.h"
#include "app/widgets/message.h"

G_DECLARE_FINAL_TYPE(CaromJointRow, carom_joint_row, CAROM, JOINT_ROW, GtkBox)

/* `index` counts the explosions, and then the bonds. */
GtkWidget *carom_joint_row_new(CaromEditor *editor, uint32_t index, CaromMessage *message);
void carom_joint_row_refresh(CaromJointRow *self);
