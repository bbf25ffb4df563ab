/* The balls' numbers, a page at a time, so that any number of balls costs the same. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *ball_table_new(CaromEditor *editor);
