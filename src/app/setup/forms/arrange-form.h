/* Replaces the balls with a row, a rack or a gas. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *arrange_form_new(CaromEditor *editor);
