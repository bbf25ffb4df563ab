/* The numbers of the selected cushion, and the ways to add, remove and choose one. */
#pragma once

#include "app/setup/editor/editor.h"

GtkWidget *cushion_form_new(CaromEditor *editor);
