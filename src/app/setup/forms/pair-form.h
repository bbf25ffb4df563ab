/* The pairs of balls that have a restitution of their own. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *pair_form_new(CaromEditor *editor);
