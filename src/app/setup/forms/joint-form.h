/* Whether the balls stick, and which of them explode. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *joint_form_new(CaromEditor *editor);
