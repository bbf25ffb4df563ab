/* The table's size and walls, one dimension, and restitution. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *table_form_new(CaromEditor *editor);
